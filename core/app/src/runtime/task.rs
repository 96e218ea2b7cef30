//! What a job is for, and how that crosses to a worker and back.

use std::sync::{Mutex, PoisonError};

use gomoku_engine::{Analyser, Analysis, Computer, Outlook, Rung, ShouldStop};
use gomoku_rules::{Action, Game, Point};
use serde::{Deserialize, Serialize};

use super::lines::{Lines, SentOutlook};
use crate::api::{Event, Job};
use crate::saves::{self, StoredPosition};

/// Asks for the best next stone. It counts nodes, not time, so every device gives one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnalysisRequest {
    pub(crate) game: Game,
    /// A point to leave out.
    pub(crate) excluded: Option<Point>,
    pub(crate) nodes: u64,
}

impl AnalysisRequest {
    pub(crate) fn new(game: &Game, nodes: u64) -> Self {
        Self { game: game.clone(), excluded: None, nodes }
    }

    /// The points to choose from, the most central first.
    pub(crate) fn points(&self) -> Vec<Point> {
        let board = self.game.board();
        let centre = board.size().centre();
        let mut points: Vec<Point> = self
            .game
            .legal_points()
            .filter(|&point| {
                Some(point) != self.excluded && (board.stone_count() > 0 || point == centre)
            })
            .collect();
        points.sort_by_key(|point| point.distance(centre));
        points
    }

    pub(crate) fn answer(&self, should_stop: ShouldStop) -> Option<Analysis> {
        let should_stop = |nodes| nodes >= self.nodes || should_stop(nodes);
        gomoku_engine::analyse(self.game.board(), self.game.to_move(), &self.points(), &should_stop)
    }
}

/// What a job is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Move {
        game: Game,
        rung: Rung,
        seed: u64,
    },
    Analysis(AnalysisRequest),
    /// One more spell of thought on this many of the best lines.
    Lines(Game, usize),
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Move(Action),
    Analysis(Analysis),
    Lines(Lines),
}

#[derive(Serialize, Deserialize)]
enum Input {
    Move { game: StoredPosition, rung: u8, seed: u64 },
    Analysis { game: StoredPosition, excluded: Option<String>, nodes: u64 },
    Lines(StoredPosition, usize),
}

#[derive(Serialize, Deserialize)]
enum Output {
    Move(String),
    Analysis {
        #[serde(with = "SentOutlook")]
        outlook: Outlook,
        line: Vec<String>,
        nodes: u64,
    },
    Lines(Lines),
}

/// Runs jobs, and keeps what the analysis board's engine learns from one to the next. No other job
/// is affected by that.
#[derive(Default)]
pub struct Thinker(Mutex<Option<Analyser>>);

impl Job {
    pub(super) fn new(id: u64, task: &Task, time_limit_ms: Option<u32>) -> Self {
        let input = match *task {
            Task::Move { ref game, rung, seed } => {
                Input::Move { game: game.into(), rung: rung.number(), seed }
            }
            Task::Analysis(AnalysisRequest { ref game, excluded, nodes }) => {
                let excluded = excluded.map(|point| point.to_string());
                Input::Analysis { game: game.into(), excluded, nodes }
            }
            Task::Lines(ref game, wanted) => Input::Lines(game.into(), wanted),
        };
        Self { id, input: saves::encode(&input), time_limit_ms }
    }

    /// Does the work, and returns the event that reports it. `should_stop` must say yes once the
    /// time limit has passed. The analysis board gets far only with a [`Thinker`].
    pub fn run(&self, should_stop: ShouldStop) -> Event {
        Thinker::new().run(self, should_stop)
    }

    /// The event that reports that the work could not be done.
    pub fn failure(&self) -> Event {
        Event::JobDone { id: self.id, output: Vec::new() }
    }
}

impl Thinker {
    /// One that has learnt nothing yet, and takes no memory until it does.
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// As [`Job::run`].
    pub fn run(&self, job: &Job, should_stop: ShouldStop) -> Event {
        match self.output(job, should_stop) {
            Some(output) => Event::JobDone { id: job.id, output: saves::encode(&output) },
            None => job.failure(),
        }
    }

    fn output(&self, job: &Job, should_stop: ShouldStop) -> Option<Output> {
        Some(match serde_json::from_slice(&job.input).ok()? {
            Input::Lines(game, wanted) => {
                let game = Game::try_from(game).ok()?;
                let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
                // A panic then leaves no half-changed engine behind.
                let mut analyser = kept.take().unwrap_or_default();
                let report = analyser.think(game.board(), game.to_move(), wanted, should_stop);
                *kept = Some(analyser);
                Output::Lines(report.into())
            }
            Input::Move { game, rung, seed } => {
                let computer = Computer::at_rung(Rung::new(rung)?, seed);
                Output::Move(computer.act(&game.try_into().ok()?, should_stop)?.to_string())
            }
            Input::Analysis { game, excluded, nodes } => {
                let excluded = excluded.map(|word| word.parse()).transpose().ok()?;
                let found = AnalysisRequest { game: game.try_into().ok()?, excluded, nodes }
                    .answer(should_stop)?;
                let line = found.line().iter().map(Point::to_string).collect();
                Output::Analysis { outlook: found.outlook, line, nodes: found.nodes }
            }
        })
    }
}

impl Answer {
    /// What a job's output says, unless it failed.
    pub(super) fn read(output: &[u8]) -> Option<Self> {
        Some(match serde_json::from_slice(output).ok()? {
            Output::Move(word) => Self::Move(word.parse().ok()?),
            Output::Lines(lines) => Self::Lines(lines),
            Output::Analysis { outlook, line, nodes } => {
                let line: Vec<Point> =
                    line.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
                let (&best, replies) = line.split_first()?;
                Self::Analysis(Analysis { outlook, best, replies: replies.to_vec(), nodes })
            }
        })
    }
}
