use gomoku_rules::{Action, Game};

use super::hint::Hint;
use crate::game::{Mode, Options, Side};
use crate::page::Page;
use crate::runtime::{Context, Ticker};
use crate::stores::local_games::{LocalGame, LocalGames};
use crate::texts::{Refusal, Text, text};

#[derive(Clone, Debug, Default)]
pub(crate) struct PlayPage {
    /// The mode of the open game, which identifies it. The options screen may be covering that game.
    pub(super) open: Option<Mode>,
    /// The options that are being chosen. They are shown in place of the game.
    pub(super) draft: Option<Options>,
    pub(super) hint: Hint,
    pub(super) question: Option<Question>,
    pub(super) ticker: Ticker,
}

/// A request to confirm a draw or a resignation. When the players sit face to face it is shown
/// instead of a dialog, because a dialog can't be rotated towards the player who is asked.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) asked: Side,
    pub(super) words: Text,
    pub(super) ending: Action,
}

impl PlayPage {
    pub(crate) fn open_mode(&self) -> Option<Mode> {
        self.open
    }

    /// The game whose board is on the page.
    pub(super) fn game<'a>(&self, games: &'a LocalGames) -> Option<&'a LocalGame> {
        if self.draft.is_some() {
            return None;
        }
        games.get(self.open?)
    }

    /// The game that is open, even if the options cover it.
    pub(super) fn game_mut<'a>(
        &self,
        games: &'a mut LocalGames,
    ) -> Result<&'a mut LocalGame, Refusal> {
        self.open.and_then(|mode| games.get_mut(mode)).ok_or(text("refused-unavailable"))
    }

    pub(crate) fn shown_game(&self, games: &LocalGames) -> Option<Game> {
        Some(self.game(games)?.series.game.clone())
    }

    pub(crate) fn playable_game(&self, games: &LocalGames) -> Result<Game, Refusal> {
        let series = &self.game(games).ok_or(text("refused-unavailable"))?.series;
        if series.opponent_to_act() {
            return Err(text("refused-not-your-turn"));
        }
        Ok(series.game.clone())
    }

    pub(crate) fn show(&mut self, mode: Mode, cx: &mut Context) {
        self.open = Some(mode);
        self.draft = None;
        self.hint = Hint::Unasked;
        self.question = None;
        cx.open(Page::Play);
    }

    /// Closes the options screen. Returns true if it was shown and a game is open beneath it.
    pub(crate) fn back(&mut self) -> bool {
        self.draft.take().is_some() && self.open.is_some()
    }

    pub(crate) fn reconcile(&mut self, cx: &Context) {
        if !cx.is_showing(Page::Play) {
            self.hint = Hint::Unasked;
        }
    }
}
