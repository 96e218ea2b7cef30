//! What a search tells of its progress.

use gomoku_rules::Point;

use super::score::{self, Curve};
use super::time;
use crate::outlook::Outlook;
use crate::position::Spot;

/// It is called after each round of a search for a move.
pub type OnRound<'a> = &'a dyn Fn(&Report);

/// How far a search has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The best first.
    pub lines: Vec<Variation>,
    /// The plies of the last round that was finished. Promising lines go deeper, and others less deep.
    pub depth: u8,
    /// Since it was first asked about this position.
    pub nodes: u64,
    /// More thought would change nothing.
    pub is_final: bool,
    /// The time that this move deserves, in percent of an ordinary move's.
    pub(super) time_percent: u16,
}

/// A move, and the best play that was found after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub moves: Vec<Point>,
    pub outlook: Outlook,
    /// The mover's chance in percent, with a draw as half. Only a proof is 0 or 100.
    pub chance: u8,
}

impl Report {
    /// The time that this move deserves, where a game's clock affords an ordinary one `usual_ms`. It
    /// is from 0.4 to 3 times that, by how far Master's best move is in doubt.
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
