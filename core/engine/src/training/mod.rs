//! What the trainer needs of the search: to play with other weights, and to see which weights a
//! position uses. It follows the search, so it is no promise.

pub mod network;

use fearless_simd::Level as Vectors;
use gomoku_rules::{Board, Colour, Game, Point, WinRule};

use crate::budget::Budget;
use crate::position::{Pattern, Position, Spot, SpotSet};
use crate::search::{Margins, Search, Until, Weights, evaluation, policy, weights};
use crate::tactics::{self, Urgency};
use crate::{Computer, Level, Outlook, search, vcf};

/// How many weights there are.
pub const WEIGHTS: usize = weights::COUNT;

/// The search, with its own weights and margins.
#[derive(Clone, Copy)]
pub struct Brain {
    usual: &'static Weights,
    renju: &'static Weights,
    margins: Margins,
    network: &'static crate::network::Weights,
    uses_network: bool,
    level: Vectors,
}

/// What a weight stands for, so that the trainer can let like ones learn from each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// An empty point's four grades, in the evaluation. It is in parts of a value.
    Potential { is_movers: bool, grades: [u8; 4], parts: i32 },
    /// A set of threats, as bits, in the evaluation.
    Threats { bits: u16 },
    /// A move's four grades, in the policy.
    Policy { is_in_danger: bool, is_movers: bool, grades: [u8; 4] },
    /// Any other of the policy's.
    Setting,
}

/// The weights that a position uses.
pub struct Terms {
    /// With how often. None if fours win, since the search then needs no evaluation.
    pub evaluation: Option<Vec<(u16, u16)>>,
    /// For each move that the search would weigh.
    pub moves: Vec<(Point, [u16; 5])>,
}

/// A player with any boost, for calibrating the ladder.
pub fn boosted(level: Level, boost: u32, seed: u64) -> Computer {
    Computer::boosted(level, boost, seed)
}

/// An analysis without its replies, which cost more than a short search does.
pub fn best_of(board: &Board, among: &[Point], nodes: u64) -> Option<(Point, Outlook)> {
    let (colour, should_stop) = (Colour::after(board.stone_count()), |searched| searched >= nodes);
    let (_, verdict) = crate::analysis::search_among(board, colour, among, &should_stop)?;
    Some((verdict.best.point(), search::outlook(verdict.value)))
}

/// What each weight stands for, in their stored order.
pub fn meanings() -> Vec<Meaning> {
    let grades = || Pattern::all().map(|pattern| pattern.0.map(|grade| grade.0));
    let mut all = Vec::new();
    for is_movers in [true, false] {
        let parts = evaluation::FINENESS;
        all.extend(grades().map(|grades| Meaning::Potential { is_movers, grades, parts }));
    }
    all.extend((0..1 << evaluation::THREAT_BITS).map(|bits| Meaning::Threats { bits }));
    for is_in_danger in [false, true] {
        for is_movers in [true, false] {
            all.extend(grades().map(|grades| Meaning::Policy { is_in_danger, is_movers, grades }));
        }
        all.extend([Meaning::Setting; policy::SET - policy::BOTH_FORCES]);
    }
    all
}

impl Brain {
    /// From the contents of the files in `weights/`. It judges by the tables. The weights' memory is
    /// never freed.
    pub fn new(usual: &[u8], renju: &[u8], network: &[u8], margins: &str) -> Result<Self, String> {
        if (usual.len(), renju.len()) != (2 * WEIGHTS, 4 * WEIGHTS) {
            return Err(format!("the weights take {} bytes, and Renju's twice that", 2 * WEIGHTS));
        }
        let network = network.try_into().map_err(|_| "the network is of another size")?;
        let [usual, renju] = [usual, renju].map(|bytes| &*Box::leak(Box::new(Weights::new(bytes))));
        Ok(Self {
            usual,
            renju,
            margins: read(margins)?,
            network: Box::leak(Box::new(crate::network::Weights::new(network))),
            uses_network: false,
            level: Vectors::new(),
        })
    }

    /// One that judges by the network, in the games which that has learnt.
    pub fn with_network(self) -> Self {
        Self { uses_network: true, ..self }
    }

    pub fn uses_network(self) -> bool {
        self.uses_network
    }

    /// One whose network is written without the processor's vector instructions.
    pub fn scalar(self) -> Self {
        Self { level: Vectors::fallback(), ..self }
    }

    /// The nodes that the signature's positions take to a depth, of those that the network has learnt.
    pub fn signature(self, plies: i32) -> u64 {
        crate::signature::network_nodes(plies, |board| self.search(board, u64::MAX))
    }

    /// Takes margins in the form of `margins.txt`.
    pub fn with_margins(self, margins: &str) -> Result<Self, String> {
        Ok(Self { margins: read(margins)?, ..self })
    }

    /// The best move, and its value to the mover.
    pub fn think(self, board: &Board, nodes: u64) -> Option<(Point, i32, Outlook)> {
        let mut search = self.search(board, nodes);
        let verdict = search.best(Colour::after(board.stone_count()), Until::Decided)?;
        Some((verdict.best.point(), verdict.value, search::outlook(verdict.value)))
    }

    /// The moves, by policy score.
    pub fn ranked(self, board: &Board) -> Vec<Point> {
        let spots = board.empty_points().map(Spot::from).collect();
        let ranked = self.search(board, 0).rank(Colour::after(board.stone_count()), spots);
        ranked.into_iter().map(Spot::point).collect()
    }

    /// The terms of the position before each stone of a game, unless its move was forced.
    pub fn terms(self, game: &Game) -> Vec<Option<Terms>> {
        self.replay(game, |position, colour| self.terms_of(position, colour))
    }

    /// What `look` makes of the position before each stone.
    fn replay<T>(self, game: &Game, look: impl Fn(&mut Position, Colour) -> T) -> Vec<T> {
        let mut position = self.search(Game::new(game.settings()).board(), 0).position;
        let step = |(stones, point): (usize, Point)| {
            let seen = look(&mut position, Colour::after(stones));
            position.place(point.into(), Colour::after(stones));
            seen
        };
        game.stones().enumerate().map(step).collect()
    }

    fn terms_of(self, position: &mut Position, colour: Colour) -> Option<Terms> {
        if tactics::urgency(position, colour) != Urgency::Free {
            return None;
        }
        let wins = vcf::plies_to_win(position, &mut Budget::of(u64::MAX), colour).is_some();
        let danger = tactics::danger(position, colour);
        let spots = moves(position, colour);
        let moves = self.usual.policy.moves(position, colour, danger.is_some());
        let set = evaluation::WEIGHTS + policy::SET * usize::from(danger.is_some());
        let terms =
            |spot: Spot| (spot.point(), moves.terms(spot).map(|index| (set + index) as u16));
        Some(Terms {
            evaluation: (!wins).then(|| evaluation_terms(position, colour)),
            moves: spots.into_iter().map(terms).collect(),
        })
    }

    fn search(self, board: &Board, nodes: u64) -> Search<'static> {
        let weights = if board.rule() == WinRule::Renju { self.renju } else { self.usual };
        let search = Search::with(board, Budget::of(nodes), weights, self.margins);
        if self.uses_network && crate::network::suits(board) {
            search.with_own_network(board, self.network, self.margins, self.level)
        } else {
            search
        }
    }
}

/// The moves that the search would weigh.
fn moves(position: &Position, colour: Colour) -> SpotSet {
    let danger = tactics::danger(position, colour);
    let spots = danger.map_or(position.candidates(), |it| it.defences | position.fours(colour));
    spots.into_iter().filter(|&spot| position.allows(spot, colour)).collect()
}

fn read(margins: &str) -> Result<Margins, String> {
    Margins::read(margins).map_err(|name| format!("the margins have no whole number for {name}"))
}

fn evaluation_terms(position: &Position, colour: Colour) -> Vec<(u16, u16)> {
    let threats = evaluation::threats(position.totals(colour), position.totals(colour.other()));
    let mut indices = vec![2 * Pattern::COUNT + threats];
    for (start, side) in [(0, colour), (Pattern::COUNT, colour.other())] {
        let number = |spot| start + position.shapes(spot, side).pattern().number();
        indices.extend(position.empty().into_iter().map(number));
    }
    indices.sort_unstable();
    indices.chunk_by(usize::eq).map(|same| (same[0] as u16, same.len() as u16)).collect()
}

#[test]
fn the_terms_add_up_to_what_the_search_sees() {
    let bytes = include_bytes!("../../weights/weights.bin");
    let weight =
        |index: u16| i32::from(i16::from_le_bytes(bytes.as_chunks().0[usize::from(index)]));
    let brain = Brain::new(
        bytes,
        include_bytes!("../../weights/renju.bin"),
        include_bytes!("../../weights/network.bin"),
        include_str!("../../weights/margins.txt"),
    )
    .unwrap();
    let mut game = Game::new(gomoku_rules::Settings::default());
    "g7 h8 h6 f8 g8 g9 i7 h7 f6"
        .split(' ')
        .for_each(|word| game.play(word.parse().unwrap()).unwrap());
    let mut position = brain.search(Game::new(game.settings()).board(), 0).position;
    assert_eq!(meanings().len(), WEIGHTS);
    for (stones, (point, terms)) in game.stones().zip(brain.terms(&game)).enumerate() {
        let (colour, Terms { evaluation, moves }) = (Colour::after(stones), terms.unwrap());
        let mut evaluation = evaluation.unwrap();
        let threats = weight(evaluation.pop().unwrap().0);
        let points: i32 = evaluation.iter().map(|&(at, times)| weight(at) * i32::from(times)).sum();
        assert_eq!(
            points / evaluation::FINENESS + threats,
            brain.usual.evaluation.of(&position, colour)
        );
        let is_in_danger = tactics::danger(&position, colour).is_some();
        for (point, terms) in moves {
            let score =
                brain.usual.policy.moves(&position, colour, is_in_danger).score(point.into());
            assert_eq!(terms.map(weight).iter().sum::<i32>(), score);
        }
        position.place(point.into(), colour);
    }
}
