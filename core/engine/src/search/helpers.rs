//! Lazy SMP: more threads search the same position, and all that they share is the table.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_rules::Board;

use super::state::Search;
use crate::budget::Budget;

/// Starts a piece of work on another thread. If no thread can be had, it may drop the work.
pub type Spawn = fn(Box<dyn FnOnce() + Send>);

/// The threads that join a timed search. The engine starts none by itself.
#[derive(Clone, Copy, Debug)]
pub struct Helpers {
    count: usize,
    spawn: Spawn,
}

/// The helpers stop when this is dropped. Nobody waits for them, since an entry that reaches
/// the table late does no harm.
pub(crate) struct HelpersGuard {
    is_over: Arc<AtomicBool>,
}

impl Helpers {
    pub const NONE: Self = Self { count: 0, spawn: drop };
    /// This counts the caller's own thread.
    pub const MAX_THREADS: usize = 4;

    /// For a search on so many threads in all, which is held between 1 and the maximum.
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
    /// Has each helper do `work` on this search's board, with its table. They evaluate as Master does.
    pub(crate) fn start_helpers(
        &self,
        helpers: Helpers,
        board: &Board,
        work: &(impl FnOnce(&mut Search) + Clone + Send + 'static),
    ) -> HelpersGuard {
        let is_over = Arc::new(AtomicBool::new(false));
        for _ in 0..helpers.count {
            let is_over = is_over.clone();
            let board = board.clone();
            let table = self.table.clone();
            let work = work.clone();
            (helpers.spawn)(Box::new(move || {
                let should_stop = |_| is_over.load(Ordering::Relaxed);
                let mut search = Search::new(&board, Budget::new(&should_stop));
                search.table = table;
                work(&mut search.with_network(&board));
            }));
        }
        HelpersGuard { is_over }
    }
}

impl Drop for HelpersGuard {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
    }
}
