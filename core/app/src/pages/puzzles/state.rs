use gomoku_rules::Game;

use super::attempt::Attempt;
use crate::messages::PuzzleSource;
use crate::runtime::Search;
use crate::texts::{Refusal, text};

#[derive(Clone, Debug, Default)]
pub(crate) struct PuzzlesPage {
    /// It is shown in place of the list.
    pub(super) open: Option<OpenPuzzle>,
    /// Whether Back leads from a puzzle to the list, and not home.
    pub(super) has_list: bool,
}

#[derive(Clone, Debug)]
pub(super) struct OpenPuzzle {
    pub(super) source: PuzzleSource,
    pub(super) attempt: Attempt,
    /// Its answer has been shown, so solving it earns nothing.
    pub(super) was_revealed: bool,
    /// A rated puzzle has had its result.
    pub(super) has_result: bool,
    /// What that result added to the rating, if it counted.
    pub(super) rating_change: Option<i32>,
}

impl PuzzlesPage {
    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.open.as_ref()?.attempt)
    }

    /// Leaves the puzzle. Returns whether the list is then shown.
    pub(crate) fn back(&mut self) -> bool {
        self.open.take().is_some() && self.has_list
    }

    pub(crate) fn shown_game(&self) -> Option<Game> {
        self.attempt().map(Attempt::shown)
    }

    pub(crate) fn playable_game(&self) -> Result<Game, Refusal> {
        match self.attempt() {
            Some(attempt) if attempt.takes_move() => Ok(attempt.game().clone()),
            Some(attempt) if attempt.request().is_some() => Err(text("refused-not-your-turn")),
            _ => Err(text("refused-only-to-look-at")),
        }
    }

    pub(crate) fn search(&self) -> Option<Search> {
        let request = self.attempt()?.request()?;
        Some(Search { pauses: true, ..request.into() })
    }
}
