//! A job's far end, which a shell runs on any thread or in another process.

use std::cell::Cell;

use gomoku_coach::AnalysisRequest;
use gomoku_engine::{Report, ShouldStop};

use super::task::{Answer, Search, Task};
use super::thinker::Thinker;
use crate::api::{Event, Job};
use crate::saves;

/// The milliseconds since a job began. It is told the nodes so far, which can stand in for a clock.
type Elapsed<'a> = &'a dyn Fn(u64) -> u64;

impl Job {
    /// The event that reports that the work could not be done.
    pub fn failure(&self) -> Event {
        Event::JobDone { id: self.id, output: Vec::new() }
    }
}

impl Thinker {
    /// Does a job, and returns the event that reports it. It keeps to the job's time limit itself,
    /// so `is_cancelled` need not.
    pub fn run(&self, job: &Job, elapsed_ms: Elapsed, is_cancelled: ShouldStop) -> Event {
        let Ok(search) = serde_json::from_slice(&job.input) else { return job.failure() };
        let is_late = |nodes| job.time_limit_ms.is_some_and(|ms| elapsed_ms(nodes) >= ms.into());
        match self.answer(search, elapsed_ms, &|nodes| is_cancelled(nodes) || is_late(nodes)) {
            Some(answer) => Event::JobDone { id: job.id, output: saves::encode(&answer) },
            None => job.failure(),
        }
    }

    fn answer(
        &self,
        search: Search,
        elapsed_ms: Elapsed,
        should_stop: ShouldStop,
    ) -> Option<Answer> {
        match search.task {
            Task::Move { game, rung, seed } => {
                // After each round of the search, the engine says how much time the move deserves.
                let usual_ms = search.usual_ms.map(u64::from);
                let deserved_ms = Cell::new(usual_ms);
                let on_round =
                    |report: &Report| deserved_ms.set(usual_ms.map(|ms| report.deserved_ms(ms)));
                let should_stop = |nodes| {
                    should_stop(nodes)
                        || deserved_ms.get().is_some_and(|ms| elapsed_ms(nodes) >= ms)
                };
                self.act(rung, seed, &game, &on_round, &should_stop).map(Answer::Move)
            }
            Task::Analysis { game, excluded, nodes } => {
                let request = AnalysisRequest { game, excluded: excluded.first().copied(), nodes };
                request.answer(should_stop).map(Answer::Analysis)
            }
            Task::Lines { game, count } => {
                Some(Answer::Lines(self.lines(&game, count, should_stop).into()))
            }
            Task::Review { game, searches } => {
                self.review(&game, &searches, should_stop).map(Answer::Analysis)
            }
        }
    }
}
