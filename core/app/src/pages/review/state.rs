use gomoku_rules::Game;

use super::open_review::OpenReview;
use crate::runtime::{Search, Task};
use crate::texts::{Refusal, text};

#[derive(Clone, Debug, Default)]
pub(crate) struct ReviewPage {
    /// The review that is open, or was last.
    pub(super) open: Option<OpenReview>,
}

impl ReviewPage {
    /// The review, unless the ways to share its game cover the board.
    fn on_board(&self) -> Option<&OpenReview> {
        self.open.as_ref().filter(|open| !open.is_sharing)
    }

    /// Leaves the ways to share, or else the better line. Returns whether either was shown.
    pub(crate) fn back(&mut self) -> bool {
        let Some(open) = &mut self.open else { return false };
        if open.is_sharing {
            open.is_sharing = false;
            return true;
        }
        open.line.take().is_some()
    }

    pub(crate) fn shown_game(&self) -> Option<Game> {
        self.on_board().map(OpenReview::shown)
    }

    pub(crate) fn playable_game(&self) -> Result<Game, Refusal> {
        match self.on_board() {
            Some(open) if open.takes_move() => Ok(open.shown()),
            _ => Err(text("refused-only-to-look-at")),
        }
    }

    pub(crate) fn scrub(&mut self, stones: usize) {
        if let Some(open) = &mut self.open {
            open.go_to(stones);
        }
    }

    /// A move that the user has tried is judged before the rest of the game.
    pub(crate) fn search(&self) -> Option<Search> {
        let open = self.on_board()?;
        if let Some(turning_point) = &open.turning_point
            && let Some(request) = turning_point.exercise.request()
        {
            return Some(request.into());
        }
        if open.is_stopped {
            return None;
        }
        let task =
            Task::Review { game: open.review.game().clone(), searches: open.review.request()? };
        Some(task.into())
    }
}
