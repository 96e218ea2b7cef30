//! The engine that lives from one job to the next.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use gomoku_engine::{
    Analyser, Analysis, Computer, Helpers, Level, MasterContext, OnRound, Report, Rung, ShouldStop,
};
use gomoku_rules::{Action, Game};
use serde::{Deserialize, Serialize};

use super::analysis::AnalysisRequest;

/// Runs jobs, and keeps what its engine learns for Master, the analysis board or a review. Whatever
/// counts nodes gets the same answer from any of them.
#[derive(Default)]
pub struct Thinker {
    kept: Mutex<Option<Kept>>,
    helpers: Helpers,
}

struct Kept {
    analyser: Analyser,
    /// All that it has searched, if that was for a review.
    review: Option<(Game, Vec<Look>)>,
}

/// A search of one of a game's positions, without the move that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Look {
    /// How many of the game's actions lead to it.
    pub(crate) actions: usize,
    pub(crate) nodes: u64,
    /// If only a proof is looked for: whether of a win for the player to move, or of a loss.
    pub(crate) proves_win: Option<bool>,
}

impl Look {
    fn request(self, game: &Game) -> AnalysisRequest {
        let played = game.history().get(self.actions).map(|&(_, action)| action);
        let mut request = AnalysisRequest::new(game, self.nodes);
        request.game.rewind(self.actions);
        request.excluded = if let Some(Action::Place(point)) = played { Some(point) } else { None };
        request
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

    /// The engine is taken out meanwhile, so that a panic leaves no half-changed one behind.
    fn with<R>(&self, work: impl FnOnce(Option<Kept>) -> (Option<Kept>, R)) -> R {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let result;
        (*kept, result) = work(kept.take());
        result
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

    fn timed<R>(&self, search: impl FnOnce(&mut Analyser) -> R) -> R {
        self.with(|kept| {
            let mut analyser = kept.map(|kept| kept.analyser).unwrap_or_default();
            analyser.set_helpers(self.helpers);
            let found = search(&mut analyser);
            (Some(Kept { analyser, review: None }), found)
        })
    }

    /// Answers the last look. If the engine has not made exactly the others, a new one makes them
    /// first, so that the answer is always the same.
    pub(crate) fn look(
        &self,
        game: &Game,
        looks: &[Look],
        should_stop: ShouldStop,
    ) -> Option<Analysis> {
        let (last, earlier) = looks.split_last()?;
        let is_next =
            |kept: &Kept| kept.review.as_ref().is_some_and(|it| it.0 == *game && it.1 == earlier);
        self.with(|kept| {
            let kept = kept.filter(is_next);
            let missed = if kept.is_some() { &[] } else { earlier };
            let (mut analyser, is_cut) =
                (kept.map(|kept| kept.analyser).unwrap_or_default(), Cell::new(false));
            let mut search = |look: &Look| {
                let request = look.request(game);
                let should_stop = |nodes| {
                    is_cut.set(is_cut.get() || should_stop(nodes));
                    is_cut.get() || nodes >= look.nodes
                };
                let colour = request.game.to_move();
                analyser.analyse(
                    request.game.board(),
                    colour,
                    &request.points(),
                    look.proves_win.map(|wins| if wins { colour } else { colour.other() }),
                    &should_stop,
                )
            };
            missed.iter().take_while(|_| !is_cut.get()).for_each(|look| drop(search(look)));
            // If the last is cut short it is asked for again, and then is not the next.
            let review = (!is_cut.get()).then(|| (game.clone(), looks.to_vec()));
            let analysis = search(last);
            (Some(Kept { analyser, review }), analysis)
        })
    }
}
