//! What a search tells of its progress.

use gomoku_rules::Point;

use super::doubt;
use super::score::{self, Curve};
use crate::Outlook;
use crate::position::Spot;

/// How far a search has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The best first.
    pub lines: Vec<Line>,
    /// The plies of the last round that was finished. Promising lines go deeper, and others less deep.
    pub depth: u8,
    /// Since it was first asked about this position.
    pub nodes: u64,
    /// More thought would change nothing.
    pub is_final: bool,
    /// In percent of an ordinary move's.
    pub(super) doubt: u16,
}

/// A move, and the best play that was found after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub moves: Vec<Point>,
    pub outlook: Outlook,
    /// The mover's chance in percent, with a draw as half. Only a proof is 0 or 100.
    pub chance: u8,
}

impl Report {
    /// The time that this move deserves, where a game's clock affords an ordinary one `usual_ms`. It
    /// is from 0.4 to 3 times that, by how far Master's best move is in doubt.
    pub fn deserved_ms(&self, usual_ms: u64) -> u64 {
        usual_ms.saturating_mul(self.doubt.into()) / u64::from(doubt::USUAL)
    }
}

impl Default for Report {
    fn default() -> Self {
        Self { lines: Vec::new(), depth: 0, nodes: 0, is_final: false, doubt: doubt::USUAL }
    }
}

impl Line {
    pub(super) fn new(moves: impl IntoIterator<Item = Spot>, value: i32, curve: Curve) -> Self {
        let moves = moves.into_iter().map(Spot::point).collect();
        Self { moves, outlook: score::outlook(value), chance: curve.chance(value) }
    }
}
