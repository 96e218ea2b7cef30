//! Lazy SMP: more threads search the same position, and all that they share is the table.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_rules::Board;

use super::Search;
use crate::budget::Budget;

/// Starts a piece of work on another thread. If it can't, it may drop it.
pub type Spawn = fn(Box<dyn FnOnce() + Send>);

/// The threads that join a timed search. The engine starts none by itself.
#[derive(Clone, Copy, Debug)]
pub struct Helpers {
    count: usize,
    spawn: Spawn,
}

/// The helpers stop when this is dropped. Nobody waits for them, since a late entry harms nothing.
pub(crate) struct Helping(Arc<AtomicBool>);

impl Helpers {
    pub const NONE: Self = Self { count: 0, spawn: drop };
    /// The caller's own thread included.
    pub const MAX_THREADS: usize = 4;

    /// For a search on so many threads in all, or as near to that as it may.
    pub fn for_threads(threads: usize, spawn: Spawn) -> Self {
        Self { count: threads.clamp(1, Self::MAX_THREADS) - 1, spawn }
    }

    /// For a machine with so many cores. One is left free.
    pub fn for_cores(cores: usize, spawn: Spawn) -> Self {
        Self::for_threads(cores.saturating_sub(1), spawn)
    }
}

impl Default for Helpers {
    fn default() -> Self {
        Self::NONE
    }
}

impl Search<'_> {
    /// Has each helper do `work` on this search's board, with its table. They judge as Master does.
    pub(crate) fn call(
        &self,
        helpers: Helpers,
        board: &Board,
        work: &(impl FnOnce(&mut Search) + Clone + Send + 'static),
    ) -> Helping {
        let helping = Helping(Arc::default());
        for _ in 0..helpers.count {
            let (is_over, board, table) = (helping.0.clone(), board.clone(), self.table.clone());
            let work = work.clone();
            (helpers.spawn)(Box::new(move || {
                let should_stop = |_| is_over.load(Ordering::Relaxed);
                let search = Search { table, ..Search::new(&board, Budget::new(&should_stop)) };
                work(&mut search.with_network(&board));
            }));
        }
        helping
    }
}

impl Drop for Helping {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
