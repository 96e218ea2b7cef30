//! The engine's best lines, as the analysis board shows them.

use gomoku_engine::{Outlook, Report};
use gomoku_rules::Point;
use serde::{Deserialize, Serialize};

use super::wire;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lines {
    /// The lines, best first.
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) depth: u8,
    /// Whether the result is final, so that a longer search would change nothing.
    pub(crate) is_final: bool,
}

/// A move, with the play that the engine expects after it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Candidate {
    #[serde(with = "wire::word")]
    first: Point,
    #[serde(with = "wire::points")]
    replies: Vec<Point>,
    #[serde(with = "wire::SentOutlook")]
    pub(crate) outlook: Outlook,
    /// The winning chance of the player who makes the move, in percent.
    pub(crate) chance: u8,
}

impl Candidate {
    pub(crate) fn point(&self) -> Point {
        self.first
    }

    /// The move and its replies.
    pub(crate) fn moves(&self) -> Vec<Point> {
        [&[self.first], &self.replies[..]].concat()
    }

    /// This line with the opponent's move `point` put in front, evaluated for that opponent. The
    /// line must not be a proved win or loss.
    pub(crate) fn preceded_by(&self, point: Point) -> Self {
        Self {
            first: point,
            replies: self.moves(),
            outlook: Outlook::Open { lead: -self.outlook.lead() },
            chance: 100 - self.chance,
        }
    }

    /// This line with every point mapped through `turn`, a rotation or a reflection of the board.
    pub(crate) fn turned(&self, turn: impl Fn(Point) -> Point) -> Self {
        let replies = self.replies.iter().map(|&reply| turn(reply)).collect();
        Self { first: turn(self.first), replies, ..*self }
    }
}

impl From<Report> for Lines {
    fn from(report: Report) -> Self {
        let mut candidates = Vec::new();
        for line in report.lines {
            if let Some((&first, replies)) = line.moves.split_first() {
                let replies = replies.to_vec();
                candidates.push(Candidate {
                    first,
                    replies,
                    outlook: line.outlook,
                    chance: line.chance,
                });
            }
        }
        Self { candidates, depth: report.depth, is_final: report.is_final }
    }
}
