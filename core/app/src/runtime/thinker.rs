//! The engine that lives from one job to the next.

use std::cell::Cell;
use std::sync::{Mutex, MutexGuard, PoisonError};

use gomoku_coach::ReviewSearch;
use gomoku_engine::{
    Analyser, Analysis, Computer, Helpers, Level, MasterContext, OnRound, Report, Rung, ShouldStop,
};
use gomoku_rules::{Action, Game};

/// Runs jobs, and keeps its engine between them, so that Master, the analysis board and a review
/// can build on their earlier searches. A job that counts nodes gets the same answer from any thinker.
#[derive(Default)]
pub struct Thinker {
    /// A job takes it out while it runs, so that a panic leaves no half-changed engine behind.
    kept: Mutex<Option<KeptEngine>>,
    helpers: Helpers,
}

struct KeptEngine {
    analyser: Analyser,
    /// Everything that it has searched, if all of that was for one review.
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
    /// One that has learnt nothing yet, and takes no memory until it does.
    pub const fn new() -> Self {
        Self::with_helpers(Helpers::NONE)
    }

    /// The same, with more threads for Master and the analysis board.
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

    /// Runs a search that is stopped by time, and so may use the helpers and whatever is known.
    fn timed<R>(&self, search: impl FnOnce(&mut Analyser) -> R) -> R {
        let mut kept = self.lock();
        let mut analyser = kept.take().map(|engine| engine.analyser).unwrap_or_default();
        analyser.set_helpers(self.helpers);
        let found = search(&mut analyser);
        *kept = Some(KeptEngine { analyser, review: None });
        found
    }

    /// Answers the last of a review's searches. The answer depends on what the engine has searched
    /// before, so unless the kept one has run exactly the earlier searches, a new one runs them first.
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

        // Only the earlier searches need to have been finished. If the last is cancelled, it is
        // asked for again, and that request does not match this list.
        let mut review = None;
        if !was_stopped.get() {
            review = Some(ReviewSoFar { game: game.clone(), searches: searches.to_vec() });
        }
        let analysis = last.run(game, &mut analyser, &should_stop);
        *kept = Some(KeptEngine { analyser, review });
        analysis
    }
}
