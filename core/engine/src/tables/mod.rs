//! The pattern tables: trained weights that evaluate a position and score its moves, point by
//! point.
//!
//! The weights are stored as one flat list of numbers.

mod by_colour;
pub(crate) mod evaluation;
pub(crate) mod policy;

use std::sync::LazyLock;

use gomoku_rules::{Board, WinRule};

use self::evaluation::Evaluation;
use self::policy::Policy;
use crate::position::Position;

/// The number of weights in a list. The evaluation's weights come first, and then the policy's.
pub(crate) const COUNT: usize = evaluation::WEIGHTS + policy::WEIGHTS;

const SHIPPED: &[u8; 2 * COUNT] = include_bytes!("../../weights/weights.bin");
/// The weights for Renju: one list for Black to move, and then one for White to move.
const RENJU: &[u8; 4 * COUNT] = include_bytes!("../../weights/renju.bin");

/// The weights, laid out for the search.
pub(crate) struct Tables {
    pub(crate) evaluation: Evaluation,
    pub(crate) policy: Policy,
}

impl Tables {
    pub(crate) fn shipped(rule: WinRule) -> &'static Self {
        static USUAL: LazyLock<Tables> = LazyLock::new(|| Tables::new(SHIPPED));
        static FOR_RENJU: LazyLock<Tables> = LazyLock::new(|| Tables::new(RENJU));
        if rule == WinRule::Renju { &FOR_RENJU } else { &USUAL }
    }

    /// Parses little-endian `i16` weights: either one list for both colours, or Black's list and
    /// then White's. The tables' memory is never freed.
    pub(crate) fn new(bytes: &[u8]) -> Self {
        let all: Vec<i16> = bytes.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect();
        let for_black = &all[..COUNT];
        let for_white = &all[all.len() - COUNT..];
        let lists = [for_black, for_white];
        Self {
            evaluation: Evaluation::new(lists.map(|list| &list[..evaluation::WEIGHTS])),
            policy: Policy::new(lists.map(|list| &list[evaluation::WEIGHTS..])),
        }
    }

    pub(crate) fn position(&self, board: &Board) -> Position {
        Position::new(board, self.evaluation.point_evals)
    }
}
