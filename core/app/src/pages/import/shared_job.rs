use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard};

use super::job::ImportJob;

/// The bindings copy the app before every update, to go back to after a panic. A job is too large
/// for that, so the copies share it, and a panic ends it.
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
