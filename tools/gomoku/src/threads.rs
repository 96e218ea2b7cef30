//! The threads that help a timed search.

use std::thread;

use gomoku_engine::{Helpers, Spawn};

/// If the system has no thread to give, the search goes on without it.
const SPAWN: Spawn = |work| drop(thread::Builder::new().spawn(work));

pub(crate) fn on_spare_cores() -> Helpers {
    Helpers::for_cores(thread::available_parallelism().map_or(1, usize::from), SPAWN)
}

pub(crate) fn in_all(threads: usize) -> Helpers {
    Helpers::for_threads(threads, SPAWN)
}
