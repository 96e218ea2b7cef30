//! The tables: fitted weights that value a position and score its moves, one point at a time.
//!
//! They are stored as one list of numbers.

mod by_colour;
pub(crate) mod evaluation;
pub(crate) mod policy;

use std::sync::LazyLock;

use gomoku_rules::{Board, WinRule};

use self::evaluation::Evaluation;
use self::policy::Policy;
use crate::position::Position;

/// The evaluation's weights come first, and then the policy's.
pub(crate) const COUNT: usize = evaluation::WEIGHTS + policy::WEIGHTS;

const SHIPPED: &[u8; 2 * COUNT] = include_bytes!("../../weights/weights.bin");
/// Under Renju there is a list for when Black is to move, and then one for White.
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

    /// One list for both colours, or one for each. A weight is a little-endian `i16`. The memory is
    /// never freed.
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
