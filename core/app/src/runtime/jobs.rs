//! Starts and cancels the search that a page needs, and delivers its answer exactly once.

use super::task::{Answer, Search, Task};
use crate::api::{Effect, Event, Job};
use crate::saves;

/// The least time before the computer's stone is shown, so that the player sees it appear.
const PAUSE_MS: u32 = 350;

#[derive(Clone, Debug, Default)]
pub(crate) struct Jobs {
    running: Option<Running>,
}

/// A search that has been started. Its answer is delivered once it has arrived and the pause is over.
#[derive(Clone, Debug)]
struct Running {
    id: u64,
    task: Task,
    answer: Option<Answer>,
    is_pause_over: bool,
}

/// The worker could not do its job.
pub(crate) struct JobFailed;

impl Jobs {
    /// Returns the effects that leave only the wanted search running.
    pub(super) fn schedule(&mut self, wanted: Option<Search>, last_id: &mut u64) -> Vec<Effect> {
        let mut effects = Vec::new();
        let wanted_task = wanted.as_ref().map(|search| &search.task);
        if wanted_task == self.running.as_ref().map(|job| &job.task) {
            return effects;
        }
        if let Some(job) = self.running.take() {
            effects.push(Effect::Cancel { id: job.id });
        }
        let Some(search) = wanted else { return effects };
        *last_id += 1;
        let id = *last_id;
        let job = Job { id, input: saves::encode(&search), time_limit_ms: search.limit_ms };
        effects.push(Effect::Think { job });
        if search.pauses {
            effects.push(Effect::Timer { id, millis: PAUSE_MS });
        }
        self.running =
            Some(Running { id, task: search.task, answer: None, is_pause_over: !search.pauses });
        effects
    }

    /// Whether the search has finished, and its answer is only waiting for the pause to end.
    pub(crate) fn has_answer(&self) -> bool {
        self.running.as_ref().is_some_and(|job| job.answer.is_some())
    }

    /// Returns how the job has ended, if this event ends it.
    pub(crate) fn observe(&mut self, event: &Event) -> Option<Result<Answer, JobFailed>> {
        let job = self.running.as_mut()?;
        match event {
            Event::JobDone { id, output } if *id == job.id => {
                match serde_json::from_slice(output) {
                    Ok(answer) => job.answer = Some(answer),
                    Err(_) => return Some(Err(JobFailed)),
                }
            }
            Event::TimerDone { id } if *id == job.id => job.is_pause_over = true,
            _ => {}
        }
        if !job.is_pause_over {
            return None;
        }
        let answer = job.answer.take()?;
        self.running = None;
        Some(Ok(answer))
    }
}
