//! The search of Expert, Master and the solver: principal-variation search with iterative
//! deepening, that spends its depth on the moves that look best.

mod by_colour;
pub(crate) mod evaluation;
mod helpers;
mod judge;
mod line;
mod margins;
mod move_picker;
mod moves;
mod multi_pv;
mod node;
pub(crate) mod policy;
mod proof;
mod score;
mod transposition;
mod variation;
pub(crate) mod weights;

use std::cmp::Reverse;

use fearless_simd::Level;
use gomoku_rules::{Board, Colour};

pub use self::helpers::{Helpers, Spawn};
use self::judge::Judge;
pub(crate) use self::margins::Margins;
use self::move_picker::MovePicker;
pub use self::multi_pv::{Analyser, Line, Report};
use self::node::Node;
use self::score::WIN;
pub(crate) use self::score::outlook;
use self::transposition::TranspositionTable;
use self::variation::Variations;
pub(crate) use self::weights::Weights;
use crate::budget::Budget;
use crate::network::{self, Network};
use crate::position::{Position, Spot, SpotMap, SpotSet};
use crate::renju;
use crate::tactics::{self, Urgency};

/// Depths are in hundredths of a ply.
const PLY: i32 = 100;
/// No round goes deeper. It ends a search that has nothing left to learn.
const MAX_PLIES: i32 = 60;
/// Once the game is decided, this many more rounds look for a shorter win or a longer defence.
const ROUNDS_WHEN_DECIDED: i32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct Verdict {
    pub(crate) best: Spot,
    pub(crate) value: i32,
}

/// How long a search goes on, if its budget lasts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// A move is wanted, so it ends when every other one loses.
    MoveIsClear,
    Decided,
    Plies(i32),
}

/// Hears how far a search for a move has come, after each round.
pub type OnRound<'a> = &'a dyn Fn(&Report);

pub(crate) struct Search<'a> {
    pub(crate) position: Position,
    pub(crate) budget: Budget<'a>,
    pub(crate) on_round: Option<OnRound<'a>>,
    judge: Judge,
    margins: Margins,
    table: TranspositionTable,
    picker: MovePicker,
    variations: Variations,
}

impl<'a> Search<'a> {
    pub(crate) fn new(board: &Board, budget: Budget<'a>) -> Self {
        Self::with(board, budget, Weights::shipped(board.rule()), Margins::shipped())
    }

    pub(crate) fn with(
        board: &Board,
        budget: Budget<'a>,
        weights: &'static Weights,
        margins: Margins,
    ) -> Self {
        Self {
            position: weights.position(board),
            budget,
            on_round: None,
            judge: Judge { tables: weights, network: None },
            margins,
            table: TranspositionTable::new(),
            picker: MovePicker::new(margins),
            variations: Variations::default(),
        }
    }

    /// Lets the network judge, if it has learnt this game.
    pub(crate) fn with_network(self, board: &Board) -> Self {
        self.with_own_network(
            board,
            network::Weights::shipped(),
            Margins::for_network(),
            Level::new(),
        )
    }

    pub(crate) fn with_own_network(
        self,
        board: &Board,
        weights: &'static network::Weights,
        margins: Margins,
        level: Level,
    ) -> Self {
        if !network::suits(board) {
            return self;
        }
        let network = Some(Box::new(Network::new(weights, board, level)));
        Self {
            judge: Judge { network, ..self.judge },
            margins,
            picker: MovePicker::new(margins),
            ..self
        }
    }

    /// The legal moves worth a search, with the most promising first. Equals keep the order of `spots`.
    pub(crate) fn rank(&mut self, colour: Colour, mut spots: Vec<Spot>) -> Vec<Spot> {
        let (position, mut danger) = (&self.position, None);
        spots.retain(|&spot| position.allows(spot, colour));
        let wins = |side| {
            position.fours(side).into_iter().filter(move |&spot| position.wins_at(spot, side))
        };
        let urgent: SpotSet = match tactics::urgency(position, colour) {
            Urgency::Wins(1) => wins(colour).collect(),
            Urgency::Loses | Urgency::Blocks(_) => wins(colour.other()).collect(),
            Urgency::Wins(_) => position.empty(),
            Urgency::Free => {
                danger = tactics::danger(position, colour);
                danger.map_or(position.empty(), |danger| danger.defences | position.fours(colour))
            }
        };
        // With no defence at all, the most promising move at least makes the opponent find the win.
        if spots.iter().any(|&spot| urgent.contains(spot)) {
            spots.retain(|&spot| urgent.contains(spot));
        }
        let mut scores = SpotMap::default();
        let (all, note) = (SpotSet::from_iter(spots.iter().copied()), |spot, it| scores[spot] = it);
        self.judge.score(position, colour, danger.is_some(), all, note);
        // The policy never sees a short win, since the search stops before one.
        let unstoppable = renju::unstoppable_four(position, colour);
        let wins_soon =
            |spot| position.eval_at(spot, colour).makes_two_wins() || Some(spot) == unstoppable;
        spots.sort_by_cached_key(|&spot| Reverse((wins_soon(spot), scores[spot])));
        spots
    }

    /// The best of all moves.
    pub(crate) fn best(&mut self, colour: Colour, until: Until) -> Option<Verdict> {
        let spots = self.rank(colour, self.position.empty().into_iter().collect());
        self.best_of(colour, spots, until)
    }

    /// The best of `spots`, which have been through [`rank`](Self::rank).
    pub(crate) fn best_of(
        &mut self,
        colour: Colour,
        mut spots: Vec<Spot>,
        until: Until,
    ) -> Option<Verdict> {
        let mut verdict = Verdict { best: *spots.first()?, value: 0 };
        if self.position.wins_at(verdict.best, colour) {
            return Some(Verdict { value: score::win_at(1), ..verdict });
        }
        let (mut rounds_decided, mut steady) = (0, None);
        for plies in 1..=if self.position.is_dead() { 0 } else { MAX_PLIES } {
            let survivors = self.deepen(colour, plies, &mut spots, &mut verdict);
            // An estimate swings from one depth to the next, so the rounds are averaged.
            steady = Some(steady.map_or(verdict.value, |earlier| (earlier + verdict.value) / 2));
            self.report(plies, verdict, steady.filter(|_| !score::is_decided(verdict.value)));
            rounds_decided += i32::from(score::is_decided(verdict.value));
            let is_enough = match until {
                Until::MoveIsClear => survivors == 1 && rounds_decided == 0,
                Until::Decided => false,
                Until::Plies(limit) => plies >= limit,
            };
            if is_enough || rounds_decided > ROUNDS_WHEN_DECIDED || self.budget.is_spent() {
                break;
            }
        }
        let estimate = steady.filter(|_| !score::is_decided(verdict.value));
        Some(Verdict { value: estimate.unwrap_or(verdict.value), ..verdict })
    }

    fn report(&mut self, plies: i32, verdict: Verdict, estimate: Option<i32>) {
        let Some(on_round) = self.on_round else { return };
        let line =
            Some(self.variations.at(0).clone()).filter(|it| it.first() == Some(&verdict.best));
        let line = Line::new(
            line.unwrap_or(vec![verdict.best]),
            estimate.unwrap_or(verdict.value),
            self.judge.curve(),
        );
        let depth = (plies - i32::from(self.budget.is_spent())) as u8;
        on_round(&Report { lines: vec![line], depth, nodes: self.budget.nodes(), is_final: false });
    }

    /// Searches to one depth, widening the aspiration window round the last value until the new one is inside
    /// it. Returns how many moves were not seen to lose.
    fn deepen(
        &mut self,
        colour: Colour,
        plies: i32,
        spots: &mut [Spot],
        verdict: &mut Verdict,
    ) -> usize {
        if score::is_win(verdict.value) {
            // The win is proved, so only a shorter one is of interest.
            return self.round(Node::root(colour, plies, verdict.value, WIN), spots, verdict).1;
        }
        let mut margin = if plies < 4 || score::is_loss(verdict.value) {
            2 * WIN
        } else {
            self.margins.aspiration_window
        };
        let (mut alpha, mut beta) = (verdict.value - margin, verdict.value + margin);
        loop {
            let node = Node::root(colour, plies, alpha.max(-WIN), beta.min(WIN));
            let (value, survivors) = self.round(node, spots, verdict);
            margin *= 2;
            match value {
                _ if self.budget.is_spent() || score::is_win(verdict.value) => return survivors,
                _ if value <= node.alpha => alpha = value - margin,
                _ if value >= node.beta => beta = value + margin,
                _ => return survivors,
            }
        }
    }

    /// Tries each move once, and brings each new best to the front. Returns the best value, and
    /// how many moves were not seen to lose.
    fn round(&mut self, mut node: Node, spots: &mut [Spot], verdict: &mut Verdict) -> (i32, usize) {
        let (mut best, mut survivors, mut lost) = (-WIN, 0, SpotSet::default());
        let was_lost = score::is_loss(verdict.value);
        for tried in 0..spots.len() {
            let spot = spots[tried];
            self.variations.at(1).clear();
            let value = self.after_nth(spot, node, node.depth - PLY, tried as i32, 0);
            if self.budget.is_spent() {
                // A move that may yet lose is better than one that does.
                if lost.contains(verdict.best) && !was_lost {
                    let best =
                        spots.iter().copied().find(|&spot| !lost.contains(spot)).unwrap_or(spot);
                    *verdict = Verdict { best, value: node.alpha.max(-score::MAX_GUESS) };
                }
                break;
            }
            best = best.max(value);
            if score::is_loss(value) {
                lost.insert(spot);
            } else {
                survivors += 1;
            }
            if value > node.alpha {
                node.alpha = value;
                // A move that fails high has no line, so one that it had stands.
                if value < node.beta || self.variations.at(0).first() != Some(&spot) {
                    self.variations.extend(0, spot);
                }
                spots[..=tried].rotate_right(1);
                *verdict = Verdict { best: spot, value };
            }
            if value >= node.beta {
                break;
            }
        }
        (best, survivors)
    }
}
