//! The search of Expert, Master and the solver: principal-variation search with iterative
//! deepening, that spends its depth on the moves that look best.

mod aspiration;
mod by_colour;
mod doubt;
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
mod report;
mod root;
mod score;
mod transposition;
mod variation;
pub(crate) mod weights;

use std::cmp::Reverse;

use fearless_simd::Level;
use gomoku_rules::{Board, Colour};

use self::doubt::Doubt;
pub use self::helpers::{Helpers, Spawn};
use self::judge::Judge;
pub(crate) use self::margins::Margins;
use self::move_picker::MovePicker;
pub use self::multi_pv::Analyser;
pub use self::report::{Line, Report};
pub(crate) use self::score::outlook;
use self::transposition::TranspositionTable;
use self::variation::Variations;
pub(crate) use self::weights::Weights;
use crate::budget::Budget;
use crate::network::{self, Network};
use crate::position::{Position, Spot, SpotMap, SpotSet};
use crate::renju;
use crate::tactics::{self, Urgency};
use crate::variety::Handicaps;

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
    /// For the root's moves.
    pub(crate) handicaps: Handicaps,
    judge: Judge,
    margins: Margins,
    table: TranspositionTable,
    picker: MovePicker,
    variations: Variations,
    doubt: Doubt,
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
            handicaps: Handicaps::default(),
            judge: Judge { tables: weights, network: None },
            margins,
            table: TranspositionTable::new(),
            picker: MovePicker::new(margins),
            variations: Variations::default(),
            doubt: Doubt::default(),
        }
    }

    /// Lets the network judge, if it has learnt this game.
    pub(crate) fn with_network(self, board: &Board) -> Self {
        if !network::suits(board) {
            return self;
        }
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
}
