//! Forwards calls to the page in view. Every page builds a screen, but only some pages have a board
//! or need a search.

use gomoku_rules::{Action, Game};

use super::model::Model;
use crate::api::Screen;
use crate::page::Page;
use crate::pages::{home, online, rating, settings};
use crate::runtime::{Answer, Handled, Search, Ui};
use crate::texts::{Refusal, text};

impl Model {
    pub(super) fn screen(&self, ui: &Ui) -> Screen {
        let Self { stores, pages, .. } = self;
        match ui.page() {
            Page::Home => home::view(stores, ui),
            Page::Play => {
                pages.play.view(&stores.local_games, &stores.settings, &stores.ladder, ui)
            }
            Page::OnlineGame => online::game_view(&stores.online, &stores.settings, ui),
            Page::OnlineList => online::list_view(&stores.online, ui),
            Page::OnlineOptions => pages.online.options_view(&stores.settings, ui),
            Page::Lessons => pages.lessons.view(&stores.progress, &stores.settings, ui),
            Page::Puzzles => {
                pages.puzzles.view(&stores.progress, &stores.training, &stores.settings, ui)
            }
            Page::Review => pages.review.view(&stores.library, ui),
            Page::Analysis => pages.analysis.view(
                &stores.boards,
                &stores.library,
                &stores.settings,
                &stores.ladder,
                ui,
            ),
            Page::Library => pages.library.view(
                &stores.library,
                &stores.boards,
                &stores.ladder,
                &stores.migration,
                pages.import.progress_section(ui),
                ui,
            ),
            Page::Rating => rating::view(&stores.ladder),
            Page::Import => pages.import.view(ui),
            Page::Backup => pages.backup.view(ui),
            Page::Settings => settings::view(&stores.settings, ui),
            Page::About => settings::about_view(ui),
            Page::Notice(index) => settings::notice_view(index),
        }
    }

    /// Goes back one step within the page in view. If there is no such step, it closes the page.
    pub(super) fn back(&mut self) {
        let Self { pages, cx, .. } = self;
        let stays_open = match cx.page() {
            Page::Play => pages.play.back(),
            Page::Lessons => pages.lessons.back(),
            Page::Puzzles => pages.puzzles.back(),
            Page::Review => pages.review.back(),
            Page::Analysis => pages.analysis.back(),
            Page::Library => pages.library.back(),
            Page::Import => pages.import.back(cx),
            _ => false,
        };
        if !stays_open {
            cx.close_page();
        }
    }

    /// The game on the board of the page in view, or `None` if the page shows no board.
    pub(super) fn shown_game(&self) -> Option<Game> {
        let Self { stores, pages, cx } = self;
        match cx.page() {
            Page::Play => pages.play.shown_game(&stores.local_games),
            Page::OnlineGame => online::shown_game(&stores.online, cx),
            Page::Lessons => pages.lessons.shown_game(),
            Page::Puzzles => pages.puzzles.shown_game(),
            Page::Review => pages.review.shown_game(),
            Page::Analysis => pages.analysis.shown_game(),
            _ => None,
        }
    }

    /// The game in which the user may move now, or the reason why they can't move.
    pub(super) fn playable_game(&self) -> Result<Game, Refusal> {
        let Self { stores, pages, cx } = self;
        match cx.page() {
            Page::Play => pages.play.playable_game(&stores.local_games),
            Page::OnlineGame => online::playable_game(&stores.online),
            Page::Lessons => pages.lessons.playable_game(),
            Page::Puzzles => pages.puzzles.playable_game(),
            Page::Review => pages.review.playable_game(),
            Page::Analysis => pages.analysis.shown_game().ok_or(text("refused-unavailable")),
            _ => Err(text("refused-only-to-look-at")),
        }
    }

    /// Gives the page a move that is legal in its [`playable_game`](Self::playable_game).
    pub(super) fn play(&mut self, action: Action) -> Handled {
        let Self { stores, pages, cx } = self;
        match cx.page() {
            Page::Play => pages.play.play(
                action,
                &mut stores.local_games,
                &stores.settings,
                &mut stores.ladder,
                cx,
            ),
            Page::OnlineGame => online::play(action, &mut stores.online, cx),
            Page::Lessons => pages.lessons.play(action, &mut stores.progress, cx),
            Page::Puzzles => {
                pages.puzzles.play(action, &mut stores.progress, &mut stores.training, cx)
            }
            Page::Review => pages.review.play(action, cx),
            Page::Analysis => pages.analysis.play(action, &mut stores.boards, cx),
            _ => Ok(()),
        }
    }

    /// The search that the page in view needs. A running search is cancelled as soon as this
    /// function stops returning it.
    pub(super) fn wanted_search(&self) -> Option<Search> {
        let Self { stores, pages, cx } = self;
        match cx.page() {
            Page::Play => pages.play.search(&stores.local_games, &stores.settings),
            Page::Puzzles => pages.puzzles.search(),
            Page::Review => pages.review.search(),
            Page::Analysis => pages.analysis.search(cx),
            _ => None,
        }
    }

    /// Gives the page the answer to its [`wanted_search`](Self::wanted_search).
    pub(super) fn take_answer(&mut self, answer: Answer) -> Handled {
        let Self { stores, pages, cx } = self;
        match cx.page() {
            Page::Play => pages.play.take_answer(
                answer,
                &mut stores.local_games,
                &stores.settings,
                &mut stores.ladder,
                cx,
            )?,
            Page::Puzzles => {
                pages.puzzles.take_answer(answer, &mut stores.progress, &mut stores.training, cx);
            }
            Page::Review => pages.review.take_answer(answer, &mut stores.progress),
            Page::Analysis => pages.analysis.take_answer(answer),
            _ => {}
        }
        Ok(())
    }

    /// Whether the screen must stay on, because a clock, an import or an export is running while
    /// the user may only be watching.
    pub(super) fn keeps_screen_awake(&self) -> bool {
        let Self { stores, pages, cx } = self;
        match cx.page() {
            Page::Play => pages.play.running_clock(&stores.local_games, cx).is_some(),
            Page::OnlineGame => online::keeps_screen_awake(&stores.online),
            Page::Import => pages.import.is_adding(),
            Page::Backup => pages.backup.is_writing(),
            _ => false,
        }
    }
}
