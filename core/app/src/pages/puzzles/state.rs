use gomoku_coach::Exercise;
use gomoku_rules::Game;

use crate::exercises::Puzzle;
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
    pub(super) puzzle: Puzzle,
    pub(super) exercise: Exercise,
    /// Its answer has been shown, so solving it earns nothing.
    pub(super) was_revealed: bool,
    /// A rated puzzle has had its result.
    pub(super) has_result: bool,
    /// What that result added to the rating, if it counted.
    pub(super) rating_change: Option<i32>,
}

impl PuzzlesPage {
    fn exercise(&self) -> Option<&Exercise> {
        Some(&self.open.as_ref()?.exercise)
    }

    /// Leaves the puzzle. Returns whether the list is then shown.
    pub(crate) fn back(&mut self) -> bool {
        self.open.take().is_some() && self.has_list
    }

    pub(crate) fn shown_game(&self) -> Option<Game> {
        self.exercise().map(Exercise::shown)
    }

    pub(crate) fn playable_game(&self) -> Result<Game, Refusal> {
        match self.exercise() {
            Some(exercise) if exercise.takes_move() => Ok(exercise.game().clone()),
            Some(exercise) if exercise.request().is_some() => Err(text("refused-not-your-turn")),
            _ => Err(text("refused-only-to-look-at")),
        }
    }

    pub(crate) fn search(&self) -> Option<Search> {
        let request = self.exercise()?.request()?;
        Some(Search { pauses: true, ..request.into() })
    }
}
