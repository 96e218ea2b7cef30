//! The analysis page's `observe` and `reconcile` steps, which run before and after every event.

use super::book;
use super::state::AnalysisPage;
use crate::api::Event;
use crate::messages::{AnalysisScreen, BoardSource};
use crate::page::Page;
use crate::runtime::Context;
use crate::stores::boards::{Boards, LastBoard};
use crate::stores::library::Library;
use crate::stores::local_games::LocalGames;
use crate::stores::online::OnlineGames;
use crate::stores::settings::UserSettings;

impl AnalysisPage {
    pub(crate) fn observe(&mut self, event: &Event, cx: &Context) {
        // Any other input from the user cancels the reading of a board, unless its progress is shown.
        if event.is_by_user() && !self.is_showing_progress(cx) {
            self.reader = None;
        }
        if let Some(reader) = &mut self.reader {
            reader.observe(event);
        }
    }

    pub(crate) fn reconcile(
        &mut self,
        boards: &mut Boards,
        local_games: &mut LocalGames,
        library: &mut Library,
        online: &OnlineGames,
        settings: &UserSettings,
        cx: &mut Context,
    ) {
        if !cx.files.is_in_use() {
            return;
        }
        let should_reopen = std::mem::take(&mut boards.bookmark.should_reopen);
        if should_reopen && cx.is_showing(Page::Home) && !local_games.has_unassisted_game() {
            let opened = self.open_from(BoardSource::Last, boards, local_games, settings, cx);
            cx.feedback.refusal = opened.err();
        }
        if matches!(self.screen, AnalysisScreen::Opening) && !cx.is_showing(Page::Analysis) {
            self.screen = AnalysisScreen::Board;
            self.reader = None;
        }
        self.read_on(boards, local_games, settings, cx);

        let needs_board = !matches!(self.screen, AnalysisScreen::List(_) | AnalysisScreen::Opening);
        if self.open.is_none() && needs_board && cx.is_showing(Page::Analysis) {
            cx.close_page();
        }
        self.update_engine(boards.bookmark.lines, online);
        if cx.is_showing(Page::Analysis) {
            self.update_book(library);
        }
        self.update_bookmark(boards, cx);
    }

    /// Gives the engine the current position. Analysis is blocked if the position is from an online
    /// game that the user is playing.
    fn update_engine(&mut self, lines: u8, online: &OnlineGames) {
        let Some(open) = &self.open else { return };
        let game = &open.study.game;
        let is_blocked = online.is_playing(game.board());
        self.engine.follow(game, lines, is_blocked);
        if is_blocked
            && matches!(self.screen, AnalysisScreen::Line { .. } | AnalysisScreen::Play(..))
        {
            self.screen = AnalysisScreen::Board;
        }
    }

    fn update_book(&mut self, library: &mut Library) {
        let (Some(open), Some(book)) = (&self.open, &mut self.book) else { return };
        library.look_up(&open.study.game, book);
        if let AnalysisScreen::Games(skipped) = self.screen {
            library.fetch(book::page(&book.games, skipped));
        }
    }

    fn update_bookmark(&self, boards: &mut Boards, cx: &Context) {
        let Some(open) = &self.open else {
            if self.reader.is_none() {
                boards.bookmark.is_in_view = false;
            }
            return;
        };
        let is_kept = boards.has(open.id);
        let bookmark = &mut boards.bookmark;
        bookmark.has_opened_board = true;
        bookmark.is_in_view = is_kept && cx.is_showing(Page::Analysis);
        if is_kept {
            bookmark.last = Some(LastBoard { id: open.id, place: open.study.place() });
        }
    }
}
