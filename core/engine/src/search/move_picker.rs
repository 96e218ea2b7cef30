//! Move ordering: by policy score, history heuristic and counter move.

use fearless_simd::{Level as SimdLevel, dispatch};
use gomoku_rules::Colour;

use super::margins::Margins;
use crate::position::{Spot, SpotMap, SpotSet};

const HISTORY_LIMIT: i32 = 1_024;

/// Holds the untried moves of every node on the current line, and the statistics that order them.
pub(super) struct MovePicker {
    simd_level: SimdLevel,
    margins: Margins,
    /// A stack of moves, each packed with its score in the high bits and its spot in the low bits,
    /// so that the largest number is the best move.
    untried: Vec<i32>,
    /// For each colour, how often a move on each spot has caused a cutoff lately.
    history: [SpotMap<i16>; 2],
    /// For each colour, the move that last refuted a stone on each spot.
    counter_moves: [SpotMap<Option<Spot>>; 2],
}

/// One node's untried moves. They are the end of the picker's stack, from this index on.
#[derive(Clone, Copy)]
pub(super) struct MoveList {
    start: usize,
}

impl MovePicker {
    pub(super) fn new(margins: Margins) -> Self {
        Self {
            simd_level: SimdLevel::new(),
            margins,
            untried: Vec::new(),
            history: Default::default(),
            counter_moves: Default::default(),
        }
    }

    /// Starts an empty list for a node, which must close it before it returns.
    pub(super) fn open(&self) -> MoveList {
        MoveList { start: self.untried.len() }
    }

    pub(super) fn close(&mut self, list: MoveList) {
        self.untried.truncate(list.start);
    }

    /// Returns a closure that takes a move and its policy score, adds the history and counter-move
    /// bonuses, and pushes the move onto the newest list.
    #[inline(always)]
    pub(super) fn adder(&mut self, colour: Colour, last: Spot) -> impl FnMut(Spot, i32) {
        let history = &self.history[colour as usize];
        let counter = self.counter_moves[colour as usize][last];
        let Margins { history_weight, counter_move_bonus, .. } = self.margins;
        let untried = &mut self.untried;
        move |spot, policy| {
            let score = policy
                + i32::from(history[spot]) * history_weight / HISTORY_LIMIT
                + counter_move_bonus * i32::from(counter == Some(spot));
            untried.push(score * Spot::LIMIT as i32 + spot.index() as i32);
        }
    }

    /// Removes and returns the best remaining move, with its score. Most nodes try only a few
    /// moves, so a scan for each is faster than sorting.
    pub(super) fn next(&mut self, list: MoveList) -> Option<(Spot, i32)> {
        let left = &self.untried[list.start..];
        let best = dispatch!(self.simd_level, _ => {
            left.iter().fold(i32::MIN, |best, &packed| best.max(packed))
        });
        let index = left.iter().position(|&packed| packed == best)?;
        self.untried.swap_remove(list.start + index);
        let spot = Spot::from_index(best as usize);
        let score = best >> Spot::LIMIT.ilog2();
        Some((spot, score))
    }

    /// Updates the history and counter-move tables after `best` caused a cutoff in reply to `last`.
    /// `failed` holds the moves that were tried before `best`.
    pub(super) fn reward(
        &mut self,
        colour: Colour,
        last: Spot,
        best: Spot,
        failed: SpotSet,
        plies: i32,
    ) {
        let bonus = (self.margins.history_step * plies).min(HISTORY_LIMIT / 2);
        let mut adjust = |spot, by: i32| {
            let score = &mut self.history[colour as usize][spot];
            // The step shrinks as the score nears the limit, so the score never passes it.
            *score += (by - i32::from(*score) * by.abs() / HISTORY_LIMIT) as i16;
        };
        adjust(best, bonus);
        for spot in failed {
            adjust(spot, -bonus / 2);
        }
        self.counter_moves[colour as usize][last] = Some(best);
    }
}
