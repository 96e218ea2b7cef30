//! The finished games: keeping them, and finding them again.

mod book;
mod deletions;
mod facts;
mod fetch;
mod filter;
mod finished;
mod known;
mod results;
mod stored;

use std::sync::Arc;

use gomoku_rules::Game;

pub(crate) use self::book::{Book, BookMove};
use self::deletions::Deletions;
pub(crate) use self::facts::record_of;
use self::facts::{Facts, GAMES, packed_stones};
use self::fetch::Fetch;
pub(crate) use self::fetch::{Fetched, Unreadable};
use self::finished::Finished;
pub(crate) use self::known::{Incoming, Known};
pub(crate) use self::results::{Tally, count_results};
pub(crate) use self::stored::{MAX_GAME_BYTES, read_game, write_game};
use crate::api::Event;
use crate::database::{Collection, Id};
use crate::game::{ArchiveState, LibraryGame};
use crate::runtime::Context;
use crate::saves::Damage;
use crate::texts::text;

#[derive(Clone, Debug)]
pub(crate) struct Library {
    pub(crate) games: Collection,
    /// How many games there were when the database was last read. Home shows it without a read.
    pub(crate) count: usize,
    /// Whether an import is running. This is saved, so that the next launch can tell the user that
    /// the import was interrupted.
    pub(crate) is_importing: bool,
    pub(crate) deletions: Deletions,
    finished: Finished,
    /// Games to delete as soon as they have been written.
    unwanted: Vec<Id>,
    fetch: Fetch,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            games: Collection::new(&GAMES),
            count: 0,
            is_importing: false,
            deletions: Deletions::default(),
            finished: Finished::default(),
            unwanted: Vec::new(),
            fetch: Fetch::default(),
        }
    }
}

impl Library {
    /// Queues a finished game for the database if that has not been done yet, and returns the
    /// game's new state. Call this again with that state until it is `Done`.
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

    /// Queues a game to be written to the database, unless the library has a game with its id.
    pub(crate) fn keep(&mut self, game: LibraryGame) {
        if !self.finished.has(game.id) {
            self.finished.games.push(game);
        }
    }

    /// Deletes a game, even one that has not been written to the database yet.
    pub(crate) fn delete(&mut self, id: Id) {
        self.unwanted.push(id);
    }

    /// The games that are queued and not yet written to the database.
    pub(crate) fn unwritten(&self) -> &[LibraryGame] {
        &self.finished.games
    }

    pub(crate) fn has(&self, id: Id) -> bool {
        self.finished.has(id) || self.games.find(id).is_some()
    }

    /// Whether the library has a game with this id that ended since launch. Unlike `has`, this does
    /// not search the index for other ids.
    pub(crate) fn has_recent(&self, id: Id) -> bool {
        self.finished.has(id) || self.finished.written.contains(&id) && self.has(id)
    }

    /// Whether the library contains a continuation of `unfinished`: a game with a related id that
    /// starts with the same stones.
    pub(crate) fn has_sequel(&self, unfinished: &LibraryGame) -> bool {
        let stones = packed_stones(&unfinished.game);
        let relatives = self.games.rows().filter(|row| row.id.is_related_to(unfinished.id));
        relatives.filter_map(|row| Facts::of(&row)).any(|kept| kept.stones.starts_with(&stones))
    }

    /// Marks a game as unreadable in the index, so that restoring a backup adds the game again. A
    /// game from a newer version of the app is not marked.
    pub(crate) fn note_damage(&mut self, number: u32, damage: &Damage) {
        if *damage != Damage::Newer {
            self.games.note_damage(number);
        }
    }

    /// Requests the games with these record numbers from the database. Returns them once they have
    /// been read.
    pub(crate) fn fetch(&mut self, numbers: &[u32]) -> Option<&[Fetched]> {
        self.fetch.wanted = numbers.into();
        self.fetched(numbers)
    }

    pub(crate) fn fetched(&self, numbers: &[u32]) -> Option<&[Fetched]> {
        self.fetch.has(numbers).then_some(&self.fetch.games)
    }

    /// The games that were fetched last. A list shows them while its next page is loading.
    pub(crate) fn last_fetched(&self) -> &[Fetched] {
        &self.fetch.games
    }

    pub(crate) fn forget_fetched(&mut self) {
        self.fetch.games = Arc::default();
    }

    /// Rebuilds the opening book if the position or the library has changed since `book` was built.
    pub(crate) fn look_up(&mut self, position: &Game, book: &mut Arc<Book>) {
        let is_current =
            |(game, revision): &(Game, u64)| game == position && *revision == self.games.revision();
        let is_stale = !book.question.as_ref().is_some_and(is_current);
        if is_stale && self.games.load() != Ok(false) {
            *book = Book::of(position, &self.games).into();
        }
    }

    pub(crate) fn load(&mut self, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        let stored = stored::read_state(bytes)?;
        self.count = stored.games;
        if stored.is_importing {
            cx.dialogs.alert(text("alert-import-cut-short"));
        }
        Ok(())
    }

    pub(crate) fn contents(&self) -> Vec<u8> {
        stored::write_state(self.count, self.is_importing)
    }

    pub(crate) fn observe(&mut self, event: &Event, cx: &mut Context) {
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

    pub(crate) fn reconcile(&mut self, cx: &mut Context) {
        if !cx.files.is_in_use() {
            return;
        }
        self.delete_unwanted(cx);
        warn_of_unsaved(self.finished.write(&mut self.games, cx.ids()), cx);
        self.deletions.write(&mut self.games, cx.ids());
        if self.games.is_ready() {
            self.count = self.games.len();
        }
    }

    pub(crate) fn schedule(&mut self, cx: &mut Context) {
        if !cx.files.is_in_use() {
            return;
        }
        let work = self.games.next_effect(cx.ids());
        cx.effects.extend(work);
        let read = self.fetch.next_effect(&self.games, cx.ids());
        cx.effects.extend(read);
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
}

fn warn_of_unsaved(cause: Option<String>, cx: &mut Context) {
    if let Some(cause) = cause {
        cx.dialogs.alert(text("alert-unsaved").with("slot", "library").cause(&cause));
    }
}
