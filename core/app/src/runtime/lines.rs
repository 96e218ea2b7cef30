//! The engine's best lines, in a form that crosses from a worker.

use gomoku_engine::{Line, Outlook, Report};
use gomoku_rules::Point;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Lines {
    /// The best first.
    pub(crate) candidates: Vec<Candidate>,
    pub(crate) depth: u8,
    pub(crate) is_final: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Candidate {
    first: [u8; 2],
    replies: Vec<[u8; 2]>,
    #[serde(with = "SentOutlook")]
    pub(crate) outlook: Outlook,
    /// The mover's, in percent.
    pub(crate) chance: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outlook")]
pub(super) enum SentOutlook {
    Loses { moves: u8 },
    Open { lead: i8 },
    Wins { moves: u8 },
}

impl Candidate {
    pub(crate) fn point(&self) -> Point {
        Point::new(self.first[0], self.first[1])
    }

    /// The line of the opponent who played `point` just before this. It must be an open one.
    pub(crate) fn preceded_by(&self, point: Point) -> Self {
        Self {
            first: [point.column, point.row],
            replies: [&[self.first], &self.replies[..]].concat(),
            outlook: Outlook::Open { lead: -self.outlook.lead() },
            chance: 100 - self.chance,
        }
    }

    pub(crate) fn turned(&self, turn: impl Fn(Point) -> Point) -> Self {
        let turn = |[column, row]: [u8; 2]| {
            let image = turn(Point::new(column, row));
            [image.column, image.row]
        };
        let replies = self.replies.iter().map(|&reply| turn(reply)).collect();
        Self { first: turn(self.first), replies, ..*self }
    }

    pub(crate) fn moves(&self) -> Vec<Point> {
        let all = [&self.first].into_iter().chain(&self.replies);
        all.map(|&[column, row]| Point::new(column, row)).collect()
    }
}

impl From<Report> for Lines {
    fn from(Report { lines, depth, is_final, .. }: Report) -> Self {
        let candidate = |Line { moves, outlook, chance, .. }| {
            let mut moves = moves.into_iter().map(|point| [point.column, point.row]);
            Some(Candidate { first: moves.next()?, replies: moves.collect(), outlook, chance })
        };
        Self { candidates: lines.into_iter().filter_map(candidate).collect(), depth, is_final }
    }
}
