//! What a job is for, and how that crosses to a worker and back.

use std::cell::Cell;

use gomoku_engine::{Analysis, Outlook, Report, Rung, ShouldStop};
use gomoku_rules::{Action, Game, Point};
use serde::{Deserialize, Serialize};

use super::analysis::AnalysisRequest;
use super::lines::{Lines, SentOutlook};
use super::thinker::{Look, Thinker};
use crate::api::{Event, Job};
use crate::saves::{self, StoredPosition};

/// The milliseconds since a job began. It is told the nodes so far, which can stand in for a clock.
type Elapsed<'a> = &'a dyn Fn(u64) -> u64;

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
    /// The last of these searches of a game, with what the others have taught.
    Review(Game, Vec<Look>),
}

/// How long a search may take. With no limit, it ends by itself.
#[derive(Clone, Copy, Default)]
pub(crate) struct Time {
    pub(crate) limit_ms: Option<u32>,
    /// What a game's clock affords an ordinary move. One that is in doubt gets more, up to the limit.
    pub(crate) usual_ms: Option<u32>,
}

#[derive(Clone, Debug)]
pub(crate) enum Answer {
    Move(Action),
    Analysis(Analysis),
    Lines(Lines),
}

#[derive(Serialize, Deserialize)]
enum Input {
    Move { game: StoredPosition, rung: u8, seed: u64, usual_ms: Option<u32> },
    Analysis { game: StoredPosition, excluded: Option<String>, nodes: u64 },
    Lines(StoredPosition, usize),
    Review(StoredPosition, Vec<Look>),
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

impl Job {
    pub(super) fn new(id: u64, task: &Task, time: Time) -> Self {
        let input = match *task {
            Task::Move { ref game, rung, seed } => Input::Move {
                game: game.into(),
                rung: rung.number(),
                seed,
                usual_ms: time.usual_ms,
            },
            Task::Analysis(AnalysisRequest { ref game, excluded, nodes }) => {
                let excluded = excluded.map(|point| point.to_string());
                Input::Analysis { game: game.into(), excluded, nodes }
            }
            Task::Lines(ref game, wanted) => Input::Lines(game.into(), wanted),
            Task::Review(ref game, ref looks) => Input::Review(game.into(), looks.clone()),
        };
        Self { id, input: saves::encode(&input), time_limit_ms: time.limit_ms }
    }

    /// Does the work, and returns the event that reports it. `should_stop` must say yes once the
    /// time limit has passed. The process keeps one [`Thinker`] for these calls.
    pub fn run(&self, should_stop: ShouldStop) -> Event {
        static SHARED: Thinker = Thinker::new();
        SHARED.run(self, &|_| 0, should_stop)
    }

    /// The event that reports that the work could not be done.
    pub fn failure(&self) -> Event {
        Event::JobDone { id: self.id, output: Vec::new() }
    }
}

impl Thinker {
    /// As [`Job::run`], with an engine of its own. It keeps the job's time itself, so `should_stop`
    /// need only say whether the job is cancelled.
    pub fn run(&self, job: &Job, elapsed_ms: Elapsed, should_stop: ShouldStop) -> Event {
        let is_late = |nodes| job.time_limit_ms.is_some_and(|ms| elapsed_ms(nodes) >= ms.into());
        match self.output(job, elapsed_ms, &|nodes| should_stop(nodes) || is_late(nodes)) {
            Some(output) => Event::JobDone { id: job.id, output: saves::encode(&output) },
            None => job.failure(),
        }
    }

    fn output(&self, job: &Job, elapsed_ms: Elapsed, should_stop: ShouldStop) -> Option<Output> {
        Some(match serde_json::from_slice(&job.input).ok()? {
            Input::Lines(game, wanted) => {
                Output::Lines(self.lines(&game.try_into().ok()?, wanted, should_stop).into())
            }
            Input::Review(game, looks) => {
                Output::from(self.look(&game.try_into().ok()?, &looks, should_stop)?)
            }
            Input::Move { game, rung, seed, usual_ms } => {
                let (game, usual_ms) = (game.try_into().ok()?, usual_ms.map(u64::from));
                let deserved_ms = Cell::new(usual_ms);
                let on_round =
                    |report: &Report| deserved_ms.set(usual_ms.map(|ms| report.deserved_ms(ms)));
                let should_stop = |nodes| {
                    should_stop(nodes)
                        || deserved_ms.get().is_some_and(|ms| elapsed_ms(nodes) >= ms)
                };
                let action = self.act(Rung::new(rung)?, seed, &game, &on_round, &should_stop)?;
                Output::Move(action.to_string())
            }
            Input::Analysis { game, excluded, nodes } => {
                let excluded = excluded.map(|word| word.parse()).transpose().ok()?;
                let found = AnalysisRequest { game: game.try_into().ok()?, excluded, nodes }
                    .answer(should_stop)?;
                found.into()
            }
        })
    }
}

impl From<Analysis> for Output {
    fn from(found: Analysis) -> Self {
        let line = found.line().iter().map(Point::to_string).collect();
        Self::Analysis { outlook: found.outlook, line, nodes: found.nodes }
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
