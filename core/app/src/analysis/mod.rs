//! The analysis board: a tree of moves to try, with the engine beside it.

mod balance;
mod book;
mod commands;
mod engine;
mod files;
mod findings;
mod list;
mod menus;
mod set_up;
mod state;
mod stored;
mod study;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use gomoku_records::Tree;
use gomoku_rules::{Action, Game, Point};

pub(crate) use self::commands::AnalysisCommand;
use self::commands::Source;
use self::engine::MAX_LINES;
pub(crate) use self::files::{BoardId, Gathered};
use self::files::{MAX_BOARDS, News};
pub(crate) use self::state::Analysis;
use self::state::Page;
pub(crate) use self::stored::read_board;
use crate::api::{Event, Haptic, MenuEntry, MenuSection, Screen};
use crate::library::Library;
use crate::online::Online;
use crate::play::Play;
use crate::runtime::{Answer, Context, Feature, Handled, Prompt, Search, Sight, Ui};
use crate::saves::Damage;
use crate::texts::{Refusal, text};

impl Analysis {
    /// Every board's file, once all have been read. Asking starts the reading, and an answer ends it.
    pub(crate) fn gather(&mut self) -> Option<Gathered> {
        self.files.gather()
    }

    /// Keeps a tree, unless one of the [gathered](Self::gather) files has it. Returns its board, and
    /// whether that is new.
    pub(crate) fn add(
        &mut self,
        tree: Arc<Tree>,
        known: &mut BTreeMap<Arc<[u8]>, BoardId>,
        ticket: u64,
    ) -> Result<(BoardId, bool), Refusal> {
        let (bytes, id) = (Arc::from(stored::write_board(Some(&tree))), BoardId::New(ticket));
        if let Some(&id) = known.get(&bytes) {
            return Ok((id, false));
        } else if self.files.is_full() {
            return Err(text("refused-boards-full").with("limit", MAX_BOARDS));
        }
        known.insert(bytes, id);
        self.files.save(id, Some(tree));
        Ok((id, true))
    }

    pub(crate) fn unwritten(&self) -> usize {
        self.files.changes_left()
    }

    fn answered(&mut self, key: &str, answer: Result<Option<&[u8]>, &str>, cx: &mut Context) {
        if self.files.awaits(key) {
            cx.should_save |= answer.is_ok();
            let news = self.files.answered(answer, cx.now.day());
            news.into_iter().for_each(|news| self.hear(news, cx));
        }
    }

    fn hear(&mut self, news: News, cx: &mut Context) {
        match news {
            News::Opened(number, tree) => {
                self.take_stored(BoardId::Stored(number), tree);
                self.show(Page::Board, cx);
            }
            News::Unsaved(cause) => {
                cx.dialogs.alert(text("alert-unsaved").with("slot", "analyses").cause(&cause));
            }
            News::Unreadable(number, cause, may_be_whole) => {
                self.files.index.last.take_if(|last| last.0 == number);
                let delete = AnalysisCommand::Delete(BoardId::Stored(number));
                let prompt = match may_be_whole {
                    true => Prompt::alert(text("alert-board-unreadable")),
                    false => Prompt::warning(text("ask-delete-unreadable-board"), delete),
                };
                cx.dialogs.ask(Prompt { note: Some(cause), ..prompt });
            }
        }
    }
}

impl Feature for Analysis {
    fn view(&self, ui: &Ui) -> Screen {
        match (&self.page, &self.open) {
            (&Page::List(skipped), _) => {
                Screen::Menu { menu: menus::list(&self.files, skipped, ui) }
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
        Some(menus::newest(&self.files, ui))
    }

    fn back(&mut self, _: &mut Context) -> bool {
        !matches!(std::mem::take(&mut self.page), Page::Board | Page::List(_))
    }

    fn shown_game(&self, _: &Context) -> Option<Game> {
        self.shown()
    }

    fn playable_game(&self) -> Result<Game, Refusal> {
        self.shown().ok_or(text("refused-unavailable"))
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        if let Action::Place(point) = action {
            self.edit(|study| study.play(&[point]))?;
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
            self.set_up(set_up)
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
        &["analyses"]
    }

    fn load(&mut self, _: &str, bytes: &[u8], _: &mut Context) -> Result<(), Damage> {
        let (index, lines) = stored::read_index(bytes)?;
        self.engine.wanted =
            Some(lines).filter(|it| (1..=MAX_LINES).contains(it)).ok_or(Damage::value(lines))?;
        (self.resumes, self.files.index) = (index.is_in_view && index.last.is_some(), index);
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        let is_used = self.open.is_some() || self.files.index.next > 0;
        is_used.then(|| stored::write_index(&self.files.index, self.engine.wanted))
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Loaded { key, bytes } => self.answered(key, Ok(bytes.as_deref()), cx),
            Event::Stored { key } => self.answered(key, Ok(None), cx),
            Event::StorageFailed { key, cause } => self.answered(key, Err(cause), cx),
            Event::Press { .. }
            | Event::Tap { .. }
            | Event::Entered { .. }
            | Event::Record { .. }
            | Event::Records { .. } => {
                self.files.try_again();
            }
            _ => {}
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.resumes) && !cx.get::<Play>().has_unassisted_game() {
            cx.feedback.refusal = self.open_from(Source::Last, cx).err();
        }
        match self.files.next_effect(cx.now.day()) {
            Ok(effect) => cx.effects.extend(effect.filter(|_| cx.store.is_in_use())),
            Err(news) => self.hear(news, cx),
        }
        if let Some((id, study)) = &self.open {
            let is_shut = cx.get::<Online>().is_playing(study.game.board());
            self.engine.follow(&study.game, is_shut);
            if is_shut && matches!(self.page, Page::Line { .. } | Page::Play(..)) {
                self.page = Page::Board;
            }
            if let Some(book) = self.book.as_mut().filter(|_| cx.is_showing::<Self>()) {
                cx.get_mut::<Library>().look_up(&study.game, book);
            }
            let (number, index) = (self.files.number(*id), &mut self.files.index);
            index.last = number.map(|number| (number, study.place())).or(index.last.take());
            index.is_in_view = number.is_some() && cx.is_showing::<Self>();
        } else if self.files.wanted.is_none() {
            self.files.index.is_in_view = false;
        }
    }
}
