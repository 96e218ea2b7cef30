//! Move ordering: by policy score, history heuristic and counter move.

use fearless_simd::{Level, dispatch};
use gomoku_rules::Colour;

use super::Margins;
use crate::position::{Spot, SpotMap, SpotSet};

const HISTORY_LIMIT: i32 = 1_024;

/// The untried moves of every node on the current line, and which moves have done well.
pub(super) struct MovePicker {
    level: Level,
    margins: Margins,
    /// Each is a score above a spot's index, so that the largest is the best.
    untried: Vec<i32>,
    history: [SpotMap<i16>; 2],
    /// For each colour, the move that last refuted a stone on each spot.
    counter_moves: [SpotMap<Option<Spot>>; 2],
}

/// Where one node's moves start.
#[derive(Clone, Copy)]
pub(super) struct List(usize);

impl MovePicker {
    pub(super) fn new(margins: Margins) -> Self {
        Self {
            level: Level::new(),
            margins,
            untried: Vec::new(),
            history: Default::default(),
            counter_moves: Default::default(),
        }
    }

    pub(super) fn open(&self) -> List {
        List(self.untried.len())
    }

    pub(super) fn close(&mut self, list: List) {
        self.untried.truncate(list.0);
    }

    /// What adds a move, given its policy score.
    #[inline(always)]
    pub(super) fn adder(&mut self, colour: Colour, last: Spot) -> impl FnMut(Spot, i32) {
        let (history, counter) =
            (&self.history[colour as usize], self.counter_moves[colour as usize][last]);
        let Margins { history_weight, counter_move_bonus, .. } = self.margins;
        let untried = &mut self.untried;
        move |spot, policy| {
            let score = policy
                + i32::from(history[spot]) * history_weight / HISTORY_LIMIT
                + counter_move_bonus * i32::from(counter == Some(spot));
            untried.push(score * Spot::LIMIT as i32 + spot.index() as i32);
        }
    }

    /// Takes the best move left, with its score. Few nodes need more than a few, so this beats sorting.
    pub(super) fn next(&mut self, list: List) -> Option<(Spot, i32)> {
        let left = &self.untried[list.0..];
        let best = dispatch!(self.level, _ => left.iter().fold(i32::MIN, |best, &it| best.max(it)));
        let index = left.iter().position(|&each| each == best)?;
        self.untried.swap_remove(list.0 + index);
        Some((Spot::from_index(best as usize), best >> Spot::LIMIT.ilog2()))
    }

    /// Notes that `best` refuted the stone on `last`, where the `failed` moves did not.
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
            *score += (by - i32::from(*score) * by.abs() / HISTORY_LIMIT) as i16;
        };
        adjust(best, bonus);
        failed.into_iter().for_each(|spot| adjust(spot, -bonus / 2));
        self.counter_moves[colour as usize][last] = Some(best);
    }
}
