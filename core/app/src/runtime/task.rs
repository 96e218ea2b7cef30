//! What the engine can be asked, and what it answers.

use gomoku_coach::{AnalysisRequest, ReviewSearch};
use gomoku_engine::{Analysis, Rung};
use gomoku_rules::{Action, Game, Point};
use serde::{Deserialize, Serialize};

use super::lines::Lines;
use super::wire;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// Chooses the computer's next action.
    Move {
        #[serde(with = "wire::game")]
        game: Game,
        #[serde(with = "wire::rung")]
        rung: Rung,
        seed: u64,
    },
    /// Finds the best move. The search is limited by nodes and not time, so every device gives the
    /// same answer.
    Analysis {
        #[serde(with = "wire::game")]
        game: Game,
        /// A point that the search must not choose.
        #[serde(with = "wire::optional_point")]
        excluded: Option<Point>,
        nodes: u64,
    },
    /// Continues searching for the `count` best lines, for the duration of one job.
    Lines {
        #[serde(with = "wire::game")]
        game: Game,
        count: usize,
    },
    /// Runs the last of a review's `searches`, on an engine that has already run the earlier ones.
    Review {
        #[serde(with = "wire::game")]
        game: Game,
        searches: Vec<ReviewSearch>,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Move(#[serde(with = "wire::word")] Action),
    /// The answer to either a `Task::Analysis` or a `Task::Review`.
    Analysis(#[serde(with = "wire::SentAnalysis")] Analysis),
    Lines(Lines),
}

/// A task, and how it is to be timed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Search {
    pub(crate) task: Task,
    /// The hard time limit. If it is `None`, the search runs until it finishes by itself.
    pub(crate) limit_ms: Option<u32>,
    /// The time budget for a typical move in a timed game. A hard move gets more, up to `limit_ms`.
    pub(crate) usual_ms: Option<u32>,
    /// Whether the answer is held back briefly, so that the player sees their own stone before the
    /// reply.
    pub(crate) pauses: bool,
}

impl From<Task> for Search {
    fn from(task: Task) -> Self {
        Self { task, limit_ms: None, usual_ms: None, pauses: false }
    }
}

impl From<AnalysisRequest> for Search {
    fn from(AnalysisRequest { game, excluded, nodes }: AnalysisRequest) -> Self {
        Task::Analysis { game, excluded, nodes }.into()
    }
}
