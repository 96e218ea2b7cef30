//! The engine's interface for the trainer: searching with other weights, and listing the weights
//! that a position uses. This interface changes whenever the search does.

pub mod network;

use fearless_simd::Level as SimdLevel;
use gomoku_rules::{Board, Colour, Game, Point, WinRule};

use crate::budget::Budget;
use crate::computer::Computer;
use crate::level::Level;
use crate::network::{Network, Weights, suits as network_suits};
use crate::outlook::Outlook;
use crate::position::{Pattern, Position, Spot, SpotSet};
use crate::search::{self, Margins, Search, Until};
use crate::strength::Strength;
use crate::tables::{self, Tables, evaluation, policy};
use crate::tactics::{self, Urgency};
use crate::{signature, vcf};

/// How many weights the tables have.
pub const WEIGHTS: usize = tables::COUNT;

/// Runs the search with weights and margins that the caller supplies.
#[derive(Clone, Copy)]
pub struct Searcher {
    usual: &'static Tables,
    renju: &'static Tables,
    margins: Margins,
    network: &'static Weights,
    uses_network: bool,
    simd_level: SimdLevel,
}

/// What a search found.
#[derive(Clone, Copy)]
pub struct BestMove {
    pub point: Point,
    /// The move's value to the mover, in the search's units.
    pub value: i32,
    pub outlook: Outlook,
}

/// What a weight stands for, so that the trainer can share what it learns between similar ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// An evaluation weight for the grades of an empty point's four lines. It is divided by
    /// `parts`.
    Potential { is_movers: bool, grades: [u8; 4], parts: i32 },
    /// An evaluation weight for a set of threats, given as bits.
    Threats { bits: u16 },
    /// A policy weight for the grades of a move's four lines.
    Policy { is_in_danger: bool, is_movers: bool, grades: [u8; 4] },
    /// Any other policy weight.
    Setting,
}

/// The weights that a position uses.
pub struct Terms {
    /// The index of each evaluation weight, and how many times it is added. `None` if the mover
    /// wins by continuous fours, since the search then needs no evaluation.
    pub evaluation: Option<Vec<(u16, u16)>>,
    /// Each move that the search would score, and the indices of its weights.
    pub moves: Vec<(Point, [u16; 5])>,
}

/// Creates the player that a line of `ladder.txt` with this level and boost describes, so that its
/// rating can be measured.
pub fn boosted(level: Level, boost: u32, seed: u64) -> Computer {
    Computer::of_strength(Strength::from_columns(level, boost), seed)
}

/// Searches for the best move in `among`, and returns it with its outlook. Unlike `analyse`, it
/// does not find the continuation, which costs more than a short search does.
pub fn best_of(board: &Board, among: &[Point], nodes: u64) -> Option<(Point, Outlook)> {
    let colour = Colour::after(board.stone_count());
    let should_stop = |searched| searched >= nodes;
    let mut search = Search::new(board, Budget::new(&should_stop));
    let best = search.best_among(board, colour, among, None)?;
    Some((best.spot.point(), search::outlook(best.value)))
}

/// What each weight stands for, in their stored order.
pub fn meanings() -> Vec<Meaning> {
    let grades = || Pattern::all().map(|pattern| pattern.0.map(|grade| grade.0));
    let mut all = Vec::new();
    for is_movers in [true, false] {
        let parts = evaluation::POINT_SCALE;
        all.extend(grades().map(|grades| Meaning::Potential { is_movers, grades, parts }));
    }
    all.extend((0..1 << evaluation::THREAT_BITS).map(|bits| Meaning::Threats { bits }));
    for is_in_danger in [false, true] {
        for is_movers in [true, false] {
            all.extend(grades().map(|grades| Meaning::Policy { is_in_danger, is_movers, grades }));
        }
        all.extend([Meaning::Setting; policy::SET_LEN - policy::BOTH_FORCING]);
    }
    all
}

impl Searcher {
    /// Builds a searcher from the contents of the files in `weights/`. It evaluates with the
    /// tables, and not the network. The weights' memory is never freed.
    pub fn new(usual: &[u8], renju: &[u8], network: &[u8], margins: &str) -> Result<Self, String> {
        if usual.len() != 2 * WEIGHTS || renju.len() != 4 * WEIGHTS {
            return Err(format!("the weights take {} bytes, and Renju's twice that", 2 * WEIGHTS));
        }
        let network = network.try_into().map_err(|_| "the network is of another size")?;
        Ok(Self {
            usual: Box::leak(Box::new(Tables::new(usual))),
            renju: Box::leak(Box::new(Tables::new(renju))),
            margins: read_margins(margins)?,
            network: Box::leak(Box::new(Weights::new(network))),
            uses_network: false,
            simd_level: SimdLevel::new(),
        })
    }

    /// Returns a copy that evaluates with the network, on the boards that the network supports.
    pub fn with_network(self) -> Self {
        Self { uses_network: true, ..self }
    }

    pub fn uses_network(self) -> bool {
        self.uses_network
    }

    /// Returns a copy that runs the network without SIMD instructions.
    pub fn scalar(self) -> Self {
        Self { simd_level: SimdLevel::fallback(), ..self }
    }

    /// The total nodes needed to search to depth `plies` in the fixed benchmark positions that the
    /// network supports.
    pub fn signature(self, plies: i32) -> u64 {
        signature::network_nodes(plies, |board| self.search(board, u64::MAX))
    }

    /// Returns a copy with other margins, given in the format of `margins.txt`.
    pub fn with_margins(self, margins: &str) -> Result<Self, String> {
        Ok(Self { margins: read_margins(margins)?, ..self })
    }

    pub fn think(self, board: &Board, nodes: u64) -> Option<BestMove> {
        let mut search = self.search(board, nodes);
        let best = search.best(Colour::after(board.stone_count()), Until::Decided)?;
        let outlook = search::outlook(best.value);
        Some(BestMove { point: best.spot.point(), value: best.value, outlook })
    }

    /// The moves that the search would try at the root, highest policy score first.
    pub fn ranked(self, board: &Board) -> Vec<Point> {
        let spots = board.empty_points().map(Spot::from).collect();
        let ranked = self.search(board, 0).rank(Colour::after(board.stone_count()), spots);
        ranked.into_iter().map(Spot::point).collect()
    }

    /// For each move of a game, the weights used by the position before it. An item is `None` if
    /// the shapes there force the move or decide the game.
    pub fn terms(self, game: &Game) -> Vec<Option<Terms>> {
        self.replay(game, |position, colour| self.terms_of(position, colour))
    }

    /// Replays a game, calls `look` on the position before each move, and returns the results.
    fn replay<T>(self, game: &Game, look: impl Fn(&mut Position, Colour) -> T) -> Vec<T> {
        let mut position = self.search(Game::new(game.settings()).board(), 0).position;
        let mut seen = Vec::new();
        for (stones, point) in game.stones().enumerate() {
            let colour = Colour::after(stones);
            seen.push(look(&mut position, colour));
            position.place(point.into(), colour);
        }
        seen
    }

    fn terms_of(self, position: &mut Position, colour: Colour) -> Option<Terms> {
        if tactics::urgency(position, colour) != Urgency::Free {
            return None;
        }
        let evaluation = if wins_by_fours(position, colour) {
            None
        } else {
            Some(evaluation_terms(position, colour))
        };
        let is_in_danger = tactics::danger(position, colour).is_some();
        let policy = self.usual.policy.moves(position, colour, is_in_danger);
        let set_start = evaluation::WEIGHTS + policy::SET_LEN * usize::from(is_in_danger);
        let mut moves = Vec::new();
        for spot in scored_moves(position, colour) {
            let indices = policy.terms(spot).map(|index| (set_start + index) as u16);
            moves.push((spot.point(), indices));
        }
        Some(Terms { evaluation, moves })
    }

    fn search(self, board: &Board, nodes: u64) -> Search<'static> {
        let tables = if board.rule() == WinRule::Renju { self.renju } else { self.usual };
        let mut search = Search::from_tables(board, Budget::of(nodes), tables, self.margins);
        if self.uses_network && network_suits(board) {
            search.set_network(Network::new(self.network, board, self.simd_level), self.margins);
        }
        search
    }
}

fn wins_by_fours(position: &mut Position, colour: Colour) -> bool {
    vcf::plies_to_win(position, &mut Budget::unlimited(), colour).is_some()
}

/// The moves that the search would score.
fn scored_moves(position: &Position, colour: Colour) -> SpotSet {
    let spots = match tactics::danger(position, colour) {
        Some(danger) => danger.defences | position.fours(colour),
        None => position.candidates(),
    };
    spots.into_iter().filter(|&spot| position.allows(spot, colour)).collect()
}

fn read_margins(margins: &str) -> Result<Margins, String> {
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
    let searcher = Searcher::new(
        bytes,
        include_bytes!("../../weights/renju.bin"),
        include_bytes!("../../weights/network.bin"),
        include_str!("../../weights/margins.txt"),
    )
    .unwrap();
    let mut game = Game::new(gomoku_rules::Settings::default());
    for word in "g7 h8 h6 f8 g8 g9 i7 h7 f6".split(' ') {
        game.play(word.parse().unwrap()).unwrap();
    }
    let mut position = searcher.search(Game::new(game.settings()).board(), 0).position;
    assert_eq!(meanings().len(), WEIGHTS);
    for (stones, (point, terms)) in game.stones().zip(searcher.terms(&game)).enumerate() {
        let colour = Colour::after(stones);
        let Terms { evaluation, moves } = terms.unwrap();
        let mut evaluation = evaluation.unwrap();
        let threats = weight(evaluation.pop().unwrap().0);
        let points: i32 =
            evaluation.iter().map(|&(index, times)| weight(index) * i32::from(times)).sum();
        assert_eq!(
            points / evaluation::POINT_SCALE + threats,
            searcher.usual.evaluation.of(&position, colour)
        );
        let is_in_danger = tactics::danger(&position, colour).is_some();
        for (point, terms) in moves {
            let score =
                searcher.usual.policy.moves(&position, colour, is_in_danger).score(point.into());
            assert_eq!(terms.map(weight).iter().sum::<i32>(), score);
        }
        position.place(point.into(), colour);
    }
}
