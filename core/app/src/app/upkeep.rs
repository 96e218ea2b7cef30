//! The steps that run before and after every event, whichever page is in view.
//!
//! `observe` runs before the event is handled, and `reconcile` and `schedule` run after. They
//! derive saves, timers and requests from the state, so message handlers only have to change the
//! state.

use super::model::Model;
use crate::api::Event;
use crate::game::Mode;
use crate::page::Page;
use crate::texts::text;
use crate::widgets;

impl Model {
    /// Passes an event to every store and page that may be waiting for a timer, a request or a read.
    pub(super) fn observe(&mut self, event: &Event) {
        let Self { stores, pages, cx } = self;
        pages.play.observe(
            event,
            &mut stores.local_games,
            &stores.settings,
            &mut stores.ladder,
            cx,
        );
        pages.online.observe(event, cx);
        stores.online.observe(event, cx);
        stores.migration.observe(event, &mut stores.boards, cx);
        pages.import.observe(event, cx);
        pages.backup.observe(event, &mut stores.library, cx);
        stores.boards.observe(event, cx);
        pages.analysis.observe(event, cx);
        stores.library.observe(event, cx);
        stores.settings.observe(event);
        self.observe_job(event);
    }

    /// Gives the page the answer to its search, once both the answer has arrived and the pause
    /// before a computer move has ended.
    fn observe_job(&mut self, event: &Event) {
        let Some(answer) = self.cx.jobs.observe(event) else { return };
        let playable_before = self.playable_game();
        let is_taken = answer.is_ok_and(|answer| self.take_answer(answer).is_ok());
        if !is_taken {
            self.cx.feedback.refusal = Some(text("computer-failed"));
        } else if self.playable_game() != playable_before {
            // The answer changed the playable game, so a refusal such as "not your turn" is out of
            // date. Other answers, such as new engine lines, keep the refusal so that it can be
            // read.
            self.cx.feedback.refusal = None;
        }
    }

    /// Lets every store and page react to the changes that the event made, and then saves.
    pub(super) fn reconcile(&mut self) {
        self.reopen_last_game();

        let Self { stores, pages, cx } = self;
        pages.play.reconcile(cx);
        stores.local_games.archive_finished(&mut stores.library, cx.now);
        stores.online.reconcile(&mut stores.library, cx);
        stores.migration.reconcile(&mut stores.library, &mut stores.boards, cx);
        pages.import.reconcile(stores, cx);
        // An import may send a message that opens the library or an analysis board. Deliver it now,
        // so that the steps below start reading the data.
        self.deliver_sent_or_show_refusal();

        let Self { stores, pages, cx } = self;
        pages.backup.reconcile(stores, cx);
        pages.analysis.reconcile(
            &mut stores.boards,
            &mut stores.local_games,
            &mut stores.library,
            &stores.online,
            &stores.settings,
            cx,
        );
        stores.boards.reconcile(cx);
        stores.library.reconcile(cx);
        pages.library.reconcile(&mut stores.library, &mut stores.boards, cx);
        self.deliver_sent_or_show_refusal();

        let shown = self.shown_game();
        // A game can end while its move is being typed, and the form would hide the result.
        if shown.as_ref().is_none_or(|game| game.outcome().is_some()) {
            self.cx.dialogs.dismiss(widgets::MOVE_FORM);
        }
        self.cx.feedback.follow(shown);

        self.stores.settings.open_game = self.open_game();
        if self.cx.should_save {
            self.stores.save(&mut self.cx);
        }
    }

    /// Starts or stops the search, the timers and the requests.
    pub(super) fn schedule(&mut self) {
        let may_search = self.cx.dialogs.is_empty() && !self.cx.feedback.computer_failed();
        let search = if may_search { self.wanted_search() } else { None };
        self.cx.run_only(search);

        let Self { stores, pages, cx } = self;
        pages.play.schedule(&mut stores.local_games, cx);
        stores.online.follow_save(cx);
        pages.online.schedule(&stores.online, cx);
        stores.online.schedule_requests(cx);
        stores.boards.schedule(cx);
        stores.library.schedule(cx);
    }

    fn deliver_sent_or_show_refusal(&mut self) {
        if let Err(refusal) = self.deliver_sent() {
            self.cx.feedback.refusal = Some(refusal);
        }
    }

    /// The mode of the game that is in view, or open beneath the pages in view. The next launch
    /// reopens this game.
    fn open_game(&self) -> Option<Mode> {
        match self.cx.first_page() {
            Page::Play => self.pages.play.open_mode(),
            Page::OnlineGame if self.stores.online.open_game().is_some() => Some(Mode::Online),
            _ => None,
        }
    }

    /// Just after a launch, reopens the game that was open when the app last ran.
    fn reopen_last_game(&mut self) {
        let Self { stores, pages, cx } = self;
        match stores.settings.game_to_reopen.take() {
            Some(Mode::Online) => stores.online.reopen(cx),
            Some(mode) if stores.local_games.get(mode).is_some() => pages.play.show(mode, cx),
            _ => {}
        }
    }
}
