//! Lazy SMP: helper threads search the same position, and share only the transposition table.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_rules::Board;

use super::state::Search;
use crate::budget::Budget;

/// A function that runs a closure on another thread. It may drop the closure if no thread is
/// available.
pub type Spawn = fn(Box<dyn FnOnce() + Send>);

/// How many helper threads a timed search uses, and the caller's function for starting them.
#[derive(Clone, Copy, Debug)]
pub struct Helpers {
    count: usize,
    spawn: Spawn,
}

/// Stops the helper threads when dropped. It does not wait for them to end, because a late write to
/// the transposition table does no harm.
pub(crate) struct HelpersGuard {
    is_over: Arc<AtomicBool>,
}

impl Helpers {
    pub const NONE: Self = Self { count: 0, spawn: drop };
    /// The most threads that one search uses, including the caller's own.
    pub const MAX_THREADS: usize = 4;

    /// The helpers for a search on `threads` threads, including the caller's. `threads` is clamped
    /// between 1 and [`MAX_THREADS`](Self::MAX_THREADS).
    pub fn for_threads(threads: usize, spawn: Spawn) -> Self {
        Self { count: threads.clamp(1, Self::MAX_THREADS) - 1, spawn }
    }

    /// The helpers for a machine with `cores` cores, leaving one core free.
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
    /// Starts the helper threads. Each runs `work` on its own search of `board`, which shares this
    /// search's transposition table and uses the network if that supports the board.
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
