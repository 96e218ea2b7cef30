//! Asking for the search that a page needs, and letting its answer land exactly once.

use super::analysis::AnalysisRequest;
use super::task::{Answer, Task, Time};
use crate::api::{Effect, Event, Job};

/// The least time before an opponent's stone lands, so that the player sees it arrive.
const PAUSE_MS: u32 = 350;

pub(crate) struct Search {
    pub(crate) task: Task,
    pub(crate) time: Time,
    /// Its answer puts a stone on the board.
    pub(crate) pauses: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Jobs(Option<Running>);

/// A search that has been asked for. It lands once it is answered and the pause is over.
#[derive(Clone, Debug)]
struct Running {
    id: u64,
    task: Task,
    answer: Option<Answer>,
    pause_over: bool,
}

impl From<AnalysisRequest> for Search {
    fn from(request: AnalysisRequest) -> Self {
        Self { task: Task::Analysis(request), time: Time::default(), pauses: false }
    }
}

impl Jobs {
    pub(super) fn schedule(&mut self, wanted: Option<Search>, last_id: &mut u64) -> Vec<Effect> {
        if wanted.as_ref().map(|it| &it.task) == self.0.as_ref().map(|it| &it.task) {
            return Vec::new();
        }
        let mut effects = Vec::from_iter(self.0.take().map(|job| Effect::Cancel { id: job.id }));
        if let Some(Search { task, time, pauses }) = wanted {
            *last_id += 1;
            let id = *last_id;
            effects.push(Effect::Think { job: Job::new(id, &task, time) });
            effects.extend(pauses.then_some(Effect::Timer { id, millis: PAUSE_MS }));
            self.0 = Some(Running { id, task, answer: None, pause_over: !pauses });
        }
        effects
    }

    /// Whether a job has its answer, and only the pause holds it up.
    pub(crate) fn has_answer(&self) -> bool {
        self.0.as_ref().is_some_and(|job| job.answer.is_some())
    }

    /// Returns the answer if this event lets it land, or an error if the job failed.
    pub(crate) fn observe(&mut self, event: &Event) -> Result<Option<Answer>, ()> {
        match (&mut self.0, event) {
            (Some(job), Event::JobDone { id, output }) if job.id == *id => {
                job.answer = Some(Answer::read(output).ok_or(())?);
            }
            (Some(job), Event::TimerDone { id }) if job.id == *id => job.pause_over = true,
            _ => {}
        }
        Ok(self.0.take_if(|job| job.pause_over && job.answer.is_some()).and_then(|job| job.answer))
    }
}
