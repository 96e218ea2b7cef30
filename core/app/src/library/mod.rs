//! The finished games: keeping them, and finding them again.

mod book;
mod commands;
mod deletions;
mod facts;
mod fetch;
mod filter;
mod finished;
mod known;
mod results;
mod stored;
mod view;

use std::sync::Arc;

use gomoku_rules::Game;

pub(crate) use self::book::{Book, BookMove};
use self::commands::PAGE;
pub(crate) use self::commands::{Library, LibraryCommand};
pub(crate) use self::facts::record_of;
use self::facts::{Facts, packed_stones};
pub(crate) use self::fetch::Fetched;
use self::fetch::Unreadable;
pub(crate) use self::known::{Incoming, Known};
pub(crate) use self::stored::{MAX_GAME_BYTES, read_game, write_game};
pub(crate) use self::view::{entries, result};
use crate::api::{Event, MenuEntry, Screen};
use crate::game::{ArchiveState, LibraryGame};
use crate::ladder::Ladder;
use crate::runtime::{Context, Feature, Ui};
use crate::saves::Damage;
use crate::store::{Collection, Id};
use crate::texts::{Text, joined, text};

impl Library {
    /// Takes a finished game one step on its way here, and returns how far it has come.
    pub(crate) fn archive(&mut self, game: LibraryGame, so_far: ArchiveState) -> ArchiveState {
        match so_far {
            ArchiveState::NotAsked => {
                self.keep(game);
                ArchiveState::Asked
            }
            ArchiveState::Asked if self.finished.has(game.id) => ArchiveState::Asked,
            ArchiveState::Asked | ArchiveState::Done => ArchiveState::Done,
        }
    }

    /// Adds a game, unless one with its id is here.
    pub(crate) fn keep(&mut self, game: LibraryGame) {
        if !self.finished.has(game.id) {
            self.finished.games.push(game);
        }
    }

    pub(crate) fn games(&self) -> &Collection {
        &self.games
    }

    pub(crate) fn games_mut(&mut self) -> &mut Collection {
        &mut self.games
    }

    /// The games that the store has yet to take.
    pub(crate) fn unwritten(&self) -> &[LibraryGame] {
        &self.finished.games
    }

    pub(crate) fn has(&self, id: Id) -> bool {
        self.finished.has(id) || self.games.find(id).is_some()
    }

    /// Whether it has a game with this id that has ended since the launch. It is quick to ask.
    pub(crate) fn has_recent(&self, id: Id) -> bool {
        self.finished.has(id) || self.finished.written.contains(&id) && self.has(id)
    }

    /// Whether an unfinished game was played on, and has come here.
    pub(crate) fn has_sequel(&self, unfinished: &LibraryGame) -> bool {
        let stones = packed_stones(&unfinished.game);
        let relatives = self.games.rows().filter(|row| row.id.is_related_to(unfinished.id));
        relatives.filter_map(|row| Facts::of(&row)).any(|kept| kept.stones.starts_with(&stones))
    }

    /// Hears that a game could not be read. A backup can then bring it back.
    pub(crate) fn note_damage(&mut self, number: u32, damage: &Damage) {
        if *damage != Damage::Newer {
            self.games.note_damage(number);
        }
    }

    /// Hears whether an import is under way, so that the next launch can say if it was cut short.
    pub(crate) fn note_import(&mut self, is_under_way: bool) {
        self.is_importing = is_under_way;
    }

    /// Tells `known` of some more of the games. Returns whether it has them all.
    pub(crate) fn introduce(&self, known: &mut Known) -> bool {
        known.read_on(&self.games)
    }

    /// Asks for the games with these numbers, for the page in view. Returns them once they are there.
    pub(crate) fn fetch(&mut self, numbers: &[u32]) -> Option<&[Fetched]> {
        self.fetch.wanted = numbers.into();
        self.fetched(numbers)
    }

    pub(crate) fn fetched(&self, numbers: &[u32]) -> Option<&[Fetched]> {
        self.fetch.has(numbers).then_some(&self.fetch.games)
    }

    /// Brings a book up to a position, and to the games as they now are.
    pub(crate) fn look_up(&mut self, position: &Game, book: &mut Arc<Book>) {
        let is_current =
            |(game, revision): &(Game, u64)| game == position && *revision == self.games.revision();
        let is_stale = !book.question.as_ref().is_some_and(is_current);
        if is_stale && self.games.load() != Ok(false) {
            *book = Book::of(position, &self.games).into();
        }
    }

    fn delete_unwanted(&mut self, cx: &mut Context) {
        for id in std::mem::take(&mut self.unwanted) {
            match self.games.load() {
                Err(_) if self.finished.has(id) => drop(self.finished.remove(id)),
                Err(cause) => cx.dialogs.alert(text("alert-undeleted").cause(&cause)),
                Ok(true) if self.finished.remove(id) => {
                    self.deletions.add(self.games.find(id).map(|row| row.number).as_slice());
                }
                Ok(_) => self.unwanted.push(id),
            }
        }
    }

    /// Brings the page up to the filter, and to the games as they now are.
    fn follow_list(&mut self) {
        if self.games.load() != Ok(true) {
            return;
        }
        let list = &mut self.list;
        let revision = self.games.revision();
        if list.matched.as_ref().is_none_or(|matched| matched.1 != revision) {
            list.results = results::count(&self.games);
        }
        let wanted = Some((list.filter.clone(), revision));
        if list.matched != wanted {
            list.matches = list.filter.apply(&self.games);
            list.matched = wanted;
            list.skipped = list.skipped.min(list.matches.len().saturating_sub(1) / PAGE * PAGE);
        }
        self.fetch.wanted = list.page().into();
    }
}

fn warn_of_unsaved(cause: Option<String>, cx: &mut Context) {
    cx.dialogs
        .alert(cause.map(|cause| text("alert-unsaved").with("slot", "library").cause(&cause)));
}

impl Feature for Library {
    fn view(&self, ui: &Ui) -> Screen {
        match self.list.is_filtering {
            true => Screen::Settings { settings: view::filter(self, ui) },
            false => Screen::Menu { menu: view::list(self, ui) },
        }
    }

    fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
        let games = text("games-kept").with("games", self.count);
        let facts = [Some(games), ui.get::<Ladder>().summary().filter(|_| self.count > 0)];
        let about = joined("two-facts", facts.iter().flatten().map(Text::say));
        Some(MenuEntry { about, ..MenuEntry::new(ui.button("library", LibraryCommand::Open)) })
    }

    fn back(&mut self, _: &mut Context) -> bool {
        std::mem::take(&mut self.list.is_filtering)
    }

    fn files(&self) -> &'static [&'static str] {
        &["library"]
    }

    fn load(&mut self, _: &str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        let stored = stored::read_state(bytes)?;
        self.count = stored.games;
        cx.dialogs.alert(stored.is_importing.then(|| text("alert-import-cut-short")));
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        Some(stored::write_state(self.count, self.is_importing))
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.games.observe(event);
        if self.fetch.observe(event) {
            for Fetched { number, game } in self.fetch.games.clone().iter() {
                if let Err(Unreadable::Damaged(damage)) = game {
                    self.note_damage(*number, damage);
                }
            }
        }
        warn_of_unsaved(self.finished.observe(event), cx);
        if let Some(cause) = self.deletions.observe(event) {
            cx.dialogs.alert(text("alert-undeleted").cause(cause));
        }
        if matches!(event, Event::TransactionFailed { cause, .. } if cause == "damaged") {
            cx.dialogs.alert(text("alert-library-damaged"));
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        if !cx.store.is_in_use() {
            return;
        }
        self.delete_unwanted(cx);
        warn_of_unsaved(self.finished.write(&mut self.games, cx.ids()), cx);
        self.deletions.write(&mut self.games, cx.ids());
        if cx.is_showing::<Self>() {
            self.follow_list();
        }
        if self.games.is_ready() {
            self.count = self.games.len();
        }
    }

    fn schedule(&mut self, cx: &mut Context) {
        if cx.store.is_in_use() {
            let effects =
                [self.games.next_effect(cx.ids()), self.fetch.next_effect(&self.games, cx.ids())];
            cx.effects.extend(effects.into_iter().flatten());
        }
    }
}
