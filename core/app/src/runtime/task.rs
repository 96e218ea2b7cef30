//! What the engine can be asked, and what it answers.

use gomoku_coach::{AnalysisRequest, ReviewSearch};
use gomoku_engine::{Analysis, Rung};
use gomoku_rules::{Action, Game, Point};
use serde::{Deserialize, Serialize};

use super::lines::Lines;
use super::wire;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// What the computer does next.
    Move {
        #[serde(with = "wire::game")]
        game: Game,
        #[serde(with = "wire::rung")]
        rung: Rung,
        seed: u64,
    },
    /// The best stone. It counts nodes and not time, so every device gives the same answer.
    Analysis {
        #[serde(with = "wire::game")]
        game: Game,
        /// No point, or one to leave out.
        #[serde(with = "wire::points")]
        excluded: Vec<Point>,
        nodes: u64,
    },
    /// One more spell of thought on the `count` best lines.
    Lines {
        #[serde(with = "wire::game")]
        game: Game,
        count: usize,
    },
    /// The last of these searches of a game, with what the others have taught the engine.
    Review {
        #[serde(with = "wire::game")]
        game: Game,
        searches: Vec<ReviewSearch>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(#[serde(with = "wire::word")] Action),
    /// It answers a review's search too.
    Analysis(#[serde(with = "wire::SentAnalysis")] Analysis),
    Lines(Lines),
}

/// A task, and how it is to be timed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Search {
    pub(crate) task: Task,
    /// With no limit, the search ends by itself.
    pub(crate) limit_ms: Option<u32>,
    /// What a game's clock affords an ordinary move. One that is in doubt gets more, up to the limit.
    pub(crate) usual_ms: Option<u32>,
    /// Its answer puts a stone on the board, so it waits until the player has seen their own.
    pub(crate) pauses: bool,
}

impl From<Task> for Search {
    fn from(task: Task) -> Self {
        Self { task, limit_ms: None, usual_ms: None, pauses: false }
    }
}

impl From<AnalysisRequest> for Search {
    fn from(AnalysisRequest { game, excluded, nodes }: AnalysisRequest) -> Self {
        Task::Analysis { game, excluded: Vec::from_iter(excluded), nodes }.into()
    }
}
