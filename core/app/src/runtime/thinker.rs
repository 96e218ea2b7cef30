//! Keeps the engine and its search tables from one job to the next.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

use gomoku_coach::ReviewSearch;
use gomoku_engine::{
    Analyser, Analysis, Computer, Helpers, Level, MasterContext, OnRound, Report, Rung, ShouldStop,
};
use gomoku_rules::{Action, Game};

/// Runs jobs, and keeps its engine between them, so that Master, the analysis board and a review
/// can build on their earlier searches. A job limited by nodes gets the same answer from any
/// `Thinker`.
#[derive(Default)]
pub struct Thinker {
    /// The engine from the last job. A running job removes it, so that a panic can't leave a
    /// half-updated engine here.
    kept: Mutex<Option<KeptEngine>>,
    helpers: Helpers,
}

struct KeptEngine {
    analyser: Analyser,
    /// The searches that this engine has run, if all of them were for one review.
    review: Option<ReviewSoFar>,
}

struct ReviewSoFar {
    game: Game,
    searches: Vec<ReviewSearch>,
}

impl KeptEngine {
    fn has_run_exactly(&self, game: &Game, searches: &[ReviewSearch]) -> bool {
        let Some(review) = &self.review else { return false };
        review.game == *game && review.searches == searches
    }
}

impl Thinker {
    /// Creates a single-threaded thinker. It allocates no engine until a job needs one.
    pub const fn new() -> Self {
        Self::with_helpers(Helpers::NONE)
    }

    /// Creates a thinker that uses `helpers` to start extra threads for Master and the analysis
    /// board.
    pub const fn with_helpers(helpers: Helpers) -> Self {
        Self { kept: Mutex::new(None), helpers }
    }

    fn lock(&self) -> MutexGuard<'_, Option<KeptEngine>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn act(
        &self,
        rung: Rung,
        seed: u64,
        game: &Game,
        on_round: OnRound,
        should_stop: ShouldStop,
    ) -> Option<Action> {
        let computer = Computer::at_rung(rung, seed);
        if rung != Level::Master.into() {
            return computer.act(game, None, should_stop);
        }
        self.timed(|analyser| {
            computer.act(game, Some(MasterContext { analyser, on_round }), should_stop)
        })
    }

    pub(super) fn lines(&self, game: &Game, wanted: usize, should_stop: ShouldStop) -> Report {
        self.timed(|analyser| analyser.think(game.board(), game.to_move(), wanted, should_stop))
    }

    /// Runs a time-limited search. Its result need not be repeatable, so it may use the helper
    /// threads and the engine kept from earlier jobs.
    fn timed<R>(&self, search: impl FnOnce(&mut Analyser) -> R) -> R {
        let mut kept = self.lock();
        let mut analyser = kept.take().map(|engine| engine.analyser).unwrap_or_default();
        analyser.set_helpers(self.helpers);
        let found = search(&mut analyser);
        *kept = Some(KeptEngine { analyser, review: None });
        found
    }

    /// Runs the last of a review's searches. The answer depends on what the engine has searched
    /// before. So the kept engine is reused only if it has run exactly the earlier searches, and
    /// otherwise a new engine runs them first.
    pub(crate) fn review(
        &self,
        game: &Game,
        searches: &[ReviewSearch],
        should_stop: ShouldStop,
    ) -> Option<Analysis> {
        let (last, earlier) = searches.split_last()?;
        let was_stopped = Cell::new(false);
        let should_stop = |nodes| {
            was_stopped.set(was_stopped.get() || should_stop(nodes));
            was_stopped.get()
        };

        let mut kept = self.lock();
        let reusable = kept.take().filter(|engine| engine.has_run_exactly(game, earlier));
        let mut analyser = match reusable {
            Some(engine) => engine.analyser,
            None => {
                let mut analyser = Analyser::default();
                for search in earlier {
                    if was_stopped.get() {
                        break;
                    }
                    search.run(game, &mut analyser, &should_stop);
                }
                analyser
            }
        };

        // Record the searches if the earlier ones finished. Cancelling the last one does no harm:
        // it is then requested again, that request does not match this record, and a new engine is
        // used.
        let mut review = None;
        if !was_stopped.get() {
            review = Some(ReviewSoFar { game: game.clone(), searches: searches.to_vec() });
        }
        let analysis = last.run(game, &mut analyser, &should_stop);
        *kept = Some(KeptEngine { analyser, review });
        analysis
    }
}
