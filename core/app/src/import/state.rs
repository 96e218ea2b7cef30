use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard};

use gomoku_records::Wishes;

use super::job::Job;
use crate::runtime::{Command, Context, Handled};
use crate::store::Id;
use crate::texts::text;

/// The records that come in, until they are in the library.
#[derive(Clone, Debug, Default)]
pub(crate) struct Import {
    /// What has just been handed over. The page stays as it is until that proves worth showing.
    pub(super) arriving: Option<SharedJob>,
    /// What the page is about.
    pub(super) job: Option<SharedJob>,
    pub(super) stage: Stage,
    /// What the user has named of what a lone record leaves out.
    pub(super) wishes: Wishes,
    /// It is out between two steps, so that the screen can be drawn.
    pub(super) timer: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    /// It is being read, or awaits the user's word.
    #[default]
    Reading,
    Adding,
    /// What a transaction was just adding has yet to be counted.
    Stopping,
    /// The library's copy of a lone game is being read, for its review.
    Opening(Id),
    Added,
    Stopped,
}

/// The bindings copy the app before every update, to go back to after a panic. A job is too large
/// for that, so the copies share it, and a panic ends it.
#[derive(Clone)]
pub(super) struct SharedJob(Arc<Mutex<Job>>);

impl SharedJob {
    pub(super) fn new(job: Job) -> Self {
        Self(Arc::new(Mutex::new(job)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Job> {
        self.0.lock().unwrap_or_else(|poisoned| {
            self.0.clear_poison();
            let mut job = poisoned.into_inner();
            job.abandon("system-fault");
            job
        })
    }
}

impl fmt::Debug for SharedJob {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("SharedJob")
    }
}

#[derive(Clone)]
pub(super) enum ImportCommand {
    Show,
    Wish(Wishes),
    Add,
    Stop,
}

impl Command for ImportCommand {
    type Feature = Import;

    fn update(self, import: &mut Import, cx: &mut Context) -> Handled {
        let mut job = import.job.as_ref().ok_or(text("refused-unavailable"))?.lock();
        match self {
            Self::Show => cx.open::<Import>(),
            Self::Wish(wishes) => import.wishes = wishes,
            Self::Add => {
                job.settle(import.wishes, cx)?;
                import.stage = Stage::Adding;
            }
            Self::Stop => {
                job.stop();
                import.stage = Stage::Stopping;
            }
        }
        Ok(())
    }
}
