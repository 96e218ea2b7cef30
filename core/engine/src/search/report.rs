//! The progress reports of a search.

use gomoku_rules::Point;

use super::score::{self, Curve};
use super::time;
use crate::outlook::Outlook;
use crate::position::Spot;

/// A callback that receives a report after each iteration of a search for a move.
pub type OnRound<'a> = &'a dyn Fn(&Report);

/// The results of a search so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The best moves with their continuations, best first.
    pub lines: Vec<Variation>,
    /// The depth of the last finished iteration, in plies. Single lines may be extended or reduced.
    pub depth: u8,
    /// The nodes searched in this position, including those before the search was paused and
    /// resumed.
    pub nodes: u64,
    /// Whether the search has finished, so that more time would not change the result.
    pub is_final: bool,
    /// The time to spend on this move, as a percentage of the time for an ordinary move.
    pub(super) time_percent: u16,
}

/// A move, and the best play that was found after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub moves: Vec<Point>,
    pub outlook: Outlook,
    /// The mover's winning chance in percent, counting a draw as half a win. It is 0 or 100 only
    /// for a proved result.
    pub chance: u8,
}

impl Report {
    /// The time to spend on this move, given that the clock allows `usual_ms` for an ordinary move.
    /// It is 0.4 to 3 times `usual_ms`, and longer when the best move is less certain.
    pub fn deserved_ms(&self, usual_ms: u64) -> u64 {
        usual_ms.saturating_mul(self.time_percent.into()) / u64::from(time::USUAL_PERCENT)
    }
}

impl Default for Report {
    fn default() -> Self {
        Self {
            lines: Vec::new(),
            depth: 0,
            nodes: 0,
            is_final: false,
            time_percent: time::USUAL_PERCENT,
        }
    }
}

impl Variation {
    pub(super) fn new(moves: Vec<Spot>, value: i32, curve: Curve) -> Self {
        let moves = moves.into_iter().map(Spot::point).collect();
        Self { moves, outlook: score::outlook(value), chance: curve.chance(value) }
    }
}
