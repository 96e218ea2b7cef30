use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard};

use super::job::ImportJob;

/// An import job that all copies of the app share. The bindings clone the app before every update,
/// so that they can restore it after a panic, but a job is too large to clone. A panic while the
/// job is locked makes the import fail.
#[derive(Clone)]
pub(super) struct SharedJob(Arc<Mutex<ImportJob>>);

impl SharedJob {
    pub(super) fn new(job: ImportJob) -> Self {
        Self(Arc::new(Mutex::new(job)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, ImportJob> {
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
