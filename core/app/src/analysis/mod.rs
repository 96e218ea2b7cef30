//! The analysis board: a tree of moves to try, with the engine beside it.

mod balance;
mod book;
mod commands;
mod engine;
mod findings;
mod kept;
mod list;
mod menus;
mod set_up;
mod state;
mod stored;
mod study;
mod view;

use gomoku_rules::{Action, Game, Point};

pub(crate) use self::commands::AnalysisCommand;
use self::commands::Source;
use self::engine::MAX_LINES;
pub(crate) use self::state::Analysis;
use self::state::Page;
pub(crate) use self::stored::{Bookmark, LastBoard};
use crate::api::{Event, Haptic, MenuEntry, MenuSection, Screen};
use crate::boards::{NewBoard, Unopened};
use crate::library::Library;
use crate::online::Online;
use crate::play::Play;
use crate::runtime::{Answer, Context, Feature, Handled, Prompt, Search, Sight, Ui};
use crate::saves::Damage;
use crate::store::{Collection, Id};
use crate::texts::{Refusal, text};

impl Analysis {
    pub(crate) fn boards(&self) -> &Collection {
        &self.kept.boards
    }

    pub(crate) fn boards_mut(&mut self) -> &mut Collection {
        &mut self.kept.boards
    }

    /// The changes that the store has yet to take, the oldest first.
    pub(crate) fn unwritten(&self) -> impl DoubleEndedIterator<Item = &NewBoard> {
        self.kept.writer.unwritten()
    }

    /// Hears that a newer copy has taken a board's place, so that the old one is not saved over it.
    pub(crate) fn forget(&mut self, id: Id) {
        self.open.take_if(|(open, _)| *open == id);
    }

    /// Goes on where the user left off, unless they have opened a board since.
    pub(crate) fn take_bookmark(&mut self, bookmark: Bookmark) {
        if self.open.is_none() && self.last.is_none() {
            self.engine.wanted = bookmark.lines.clamp(1, MAX_LINES);
            self.is_in_view = bookmark.is_in_view && bookmark.last.is_some();
            self.resumes = self.is_in_view;
            self.last = bookmark.last;
        }
    }

    /// Reads on in the board that the user has asked for, and shows it or says why it can't.
    fn open_on(&mut self, cx: &mut Context) {
        let Some(reader) = &mut self.opening else { return };
        let read = reader.read_on(&mut self.kept.boards, cx);
        let (id, is_long) = (reader.id, reader.progress().is_some());
        let Some(read) = read else {
            if is_long {
                self.show(Page::Opening, cx);
            }
            return;
        };
        self.opening = None;
        match read {
            Ok((_, tree)) => {
                self.take_stored(id, tree);
                self.show(Page::Board, cx);
            }
            Err(fault) => {
                if matches!(self.page, Page::Opening) && cx.is_showing::<Self>() {
                    cx.close_page();
                }
                self.last.take_if(|last| last.id == id);
                self.tell_of(fault, id, cx);
            }
        }
    }

    fn tell_of(&mut self, fault: Unopened, id: Id, cx: &mut Context) {
        let alert = Prompt::alert(text("alert-board-unreadable"));
        let because = text("kept-cause");
        let (prompt, note) = match fault {
            // The system has restored the app's small files, and not its store.
            Unopened::Missing => {
                cx.feedback.refusal = self.open_from(Source::Last, cx).err();
                return;
            }
            Unopened::Unreachable(cause) => (alert, because.cause(&cause)),
            Unopened::Damaged(Damage::Newer) => {
                (alert, because.with("cause", Damage::Newer.cause()))
            }
            Unopened::Damaged(damage) => {
                let question = text("ask-delete-unreadable-board");
                let offer = Prompt::warning(question, AnalysisCommand::Delete(id));
                (offer, because.with("cause", damage.cause()))
            }
        };
        cx.dialogs.ask(Prompt { note: Some(note), ..prompt });
    }
}

impl Feature for Analysis {
    fn view(&self, ui: &Ui) -> Screen {
        match (&self.page, &self.open) {
            (&Page::List(skipped), _) => {
                Screen::Menu { menu: menus::list(self.boards(), skipped, ui) }
            }
            (Page::Opening, _) => {
                let percent = self.opening.as_ref().and_then(|reader| reader.progress());
                Screen::Menu { menu: menus::opening(percent) }
            }
            (_, None) => Screen::Loading,
            (&Page::Games(skipped), _) => {
                Screen::Menu { menu: book::games(self.book.as_deref(), skipped, ui) }
            }
            (Page::Menu, Some((id, study))) => {
                Screen::Settings { settings: menus::menu(self, *id, study, ui) }
            }
            (&Page::NewBoard(settings), _) => {
                Screen::Options { options: menus::new_board(settings, ui) }
            }
            (&Page::Play(rung, colour), _) => {
                Screen::Options { options: menus::play(rung, colour, ui) }
            }
            (Page::SetUp(set_up), _) => Screen::Study { study: view::set_up(set_up, ui) },
            (Page::Board | Page::Line { .. }, Some((_, study))) => {
                Screen::Study { study: view::board(self, study, ui) }
            }
        }
    }

    fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
        Some(MenuEntry::explained(ui.button("analysis", AnalysisCommand::Open(Source::Last))))
    }

    fn library_section(&self, ui: &Ui) -> Option<MenuSection> {
        Some(menus::newest(self.boards(), ui))
    }

    fn back(&mut self, _: &mut Context) -> bool {
        !matches!(std::mem::take(&mut self.page), Page::Board | Page::List(_) | Page::Opening)
    }

    fn shown_game(&self, _: &Context) -> Option<Game> {
        self.shown()
    }

    fn playable_game(&self) -> Result<Game, Refusal> {
        self.shown().ok_or(text("refused-unavailable"))
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        if let Action::Place(point) = action {
            self.edit(cx, |study| study.play(&[point]))?;
            cx.click();
            cx.vibrate(Haptic::Stone);
        }
        Ok(())
    }

    fn touch(&mut self, point: Point, cx: &mut Context) -> Option<Handled> {
        let Page::SetUp(mut set_up) = self.page.clone() else { return None };
        set_up.board.size().contains(point).then(|| {
            set_up.touch(point);
            cx.click();
            self.set_up(set_up, cx)
        })
    }

    fn search(&self, cx: &Context) -> Option<Search> {
        self.engine.search().filter(|_| {
            cx.sight == Sight::InView && matches!(self.page, Page::Board) && self.book.is_none()
        })
    }

    fn apply(&mut self, answer: Answer, _: &mut Context) -> Handled {
        if let Answer::Lines(lines) = answer {
            self.engine.apply(lines);
        }
        Ok(())
    }

    fn files(&self) -> &'static [&'static str] {
        &["analysis"]
    }

    fn load(&mut self, _: &str, bytes: &[u8], _: &mut Context) -> Result<(), Damage> {
        self.take_bookmark(stored::read(bytes)?);
        self.has_file = true;
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        let is_used = self.has_file || self.last.is_some();
        let Self { engine, last, is_in_view, .. } = self;
        let bookmark =
            Bookmark { lines: engine.wanted, last: last.clone(), is_in_view: *is_in_view };
        is_used.then(|| stored::write(bookmark))
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.kept.observe(event, cx);
        // Whoever has done something else meanwhile no longer waits for the board.
        let is_waiting = matches!(self.page, Page::Opening) && cx.is_showing::<Self>();
        if event.is_by_user() && !is_waiting {
            self.opening = None;
        }
        if let Some(reader) = &mut self.opening {
            reader.observe(event);
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        if !cx.store.is_in_use() {
            return;
        }
        let may_resume = cx.is_home() && !cx.get::<Play>().has_unassisted_game();
        if std::mem::take(&mut self.resumes) && may_resume {
            cx.feedback.refusal = self.open_from(Source::Last, cx).err();
        }
        if matches!(self.page, Page::Opening) && !cx.is_showing::<Self>() {
            self.page = Page::Board;
            self.opening = None;
        }
        if cx.is_open::<Library>() {
            let _ = self.kept.boards.load();
        }
        self.open_on(cx);
        self.kept.write_on(cx);
        self.follow_board(cx);
    }

    fn schedule(&mut self, cx: &mut Context) {
        let effect = self.kept.boards.next_effect(cx.ids());
        cx.effects.extend(effect);
    }
}

impl Analysis {
    /// Brings the engine, the book and the bookmark up to the position on the board.
    fn follow_board(&mut self, cx: &mut Context) {
        let Some((id, study)) = &self.open else {
            self.is_in_view &= self.opening.is_some();
            if cx.is_showing::<Self>() && !matches!(self.page, Page::List(_) | Page::Opening) {
                cx.close_page();
            }
            return;
        };
        self.has_file = true;
        let is_shut = cx.get::<Online>().is_playing(study.game.board());
        self.engine.follow(&study.game, is_shut);
        if is_shut && matches!(self.page, Page::Line { .. } | Page::Play(..)) {
            self.page = Page::Board;
        }
        if let Some(book) = self.book.as_mut().filter(|_| cx.is_showing::<Self>()) {
            let library = cx.get_mut::<Library>();
            library.look_up(&study.game, book);
            if let Page::Games(skipped) = self.page {
                library.fetch(book::page(&book.games, skipped));
            }
        }
        let is_kept = self.kept.has(*id);
        if is_kept {
            self.last = Some(LastBoard { id: *id, place: study.place() });
        }
        self.is_in_view = is_kept && cx.is_showing::<Self>();
    }
}
