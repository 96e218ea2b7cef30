//! The finished games: keeping them, and finding them again.

mod book;
mod catalogue;
mod commands;
mod files;
mod filter;
mod index;
mod stored;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use gomoku_rules::{Game, Player};

pub(crate) use self::book::{Book, BookMove};
use self::catalogue::GameId;
pub(crate) use self::commands::{Library, LibraryCommand};
pub(crate) use self::files::GAMES_A_FILE;
pub(crate) use self::stored::{read_games, write_games};
pub(crate) use self::view::result;
use crate::api::{Event, MenuEntry, Screen};
use crate::game::{ArchiveState, LibraryGame, Now, Series};
use crate::ladder::Ladder;
use crate::runtime::{Context, Feature, Ui};
use crate::saves::Damage;
use crate::texts::{Text, joined, text};

impl Library {
    /// Takes a finished game one step on its way here, and returns how far it has come.
    pub(crate) fn archive(
        &mut self,
        series: &Series,
        so_far: ArchiveState,
        now: Now,
    ) -> ArchiveState {
        match so_far {
            ArchiveState::Done => so_far,
            _ => self.files.archive(so_far, LibraryGame::played(series, now)),
        }
    }

    /// Asks for every game to be read. In percent, until they have been.
    pub(crate) fn read_all(&mut self) -> Option<u8> {
        self.files.read_all()
    }

    /// The games that have been read or are still to be written, the oldest first.
    pub(crate) fn games(&self) -> Vec<&LibraryGame> {
        let mut games = Vec::from_iter(self.files.catalogue.games().map(|it| it.1));
        games.reverse();
        games.extend(self.files.unwritten());
        games
    }

    pub(crate) fn unreadable(&self) -> usize {
        self.files.catalogue.entries().filter(|it| it.1.is_err()).count()
    }

    pub(crate) fn unwritten(&self) -> usize {
        self.files.unwritten().count()
    }

    /// Adds those that it lacks, once it has [read all](Self::read_all). Returns how many.
    pub(crate) fn add_new<'a>(&mut self, games: impl Iterator<Item = &'a LibraryGame>) -> usize {
        let mut known = BTreeMap::<_, Vec<&LibraryGame>>::new();
        for kept in self.games() {
            for as_record in [true, false] {
                known.entry(identity(kept, as_record)).or_default().push(kept);
            }
        }
        let mut new = Vec::new();
        for game in games {
            let alike = known.entry(identity(game, game.imported_names.is_some())).or_default();
            if !alike.iter().any(|kept| says_all_of(kept, game)) {
                alike.push(game);
                new.push(game.clone());
            }
        }
        self.files.add(&new);
        new.len()
    }

    /// The game that [`add_new`](Self::add_new) takes for the same as this one: an equal one if there is.
    pub(crate) fn copy_of(&self, game: &LibraryGame) -> Option<&LibraryGame> {
        let as_record = game.imported_names.is_some();
        let wanted = identity(game, as_record);
        let mut copies = self.games();
        copies.retain(|kept| {
            kept.game.stones().eq(game.game.stones())
                && identity(kept, as_record) == wanted
                && says_all_of(kept, game)
        });
        let equal = copies.iter().find(|kept| kept.is_same_game(game));
        equal.or(copies.first()).copied()
    }

    /// Brings a book up to a position, and to the games as they now are.
    pub(crate) fn look_up(&mut self, position: &Game, book: &mut Arc<Book>) {
        let (progress, catalogue) = (self.files.read_all(), &self.files.catalogue);
        if progress.is_some() {
            *book = Book { progress, ..Book::default() }.into();
        } else if book
            .question
            .as_ref()
            .is_none_or(|(game, revision)| game != position || *revision != catalogue.revision)
        {
            *book = Book::of(position, catalogue).into();
        }
    }

    pub(crate) fn entry(&self, id @ (number, place): GameId, ui: &Ui) -> Option<MenuEntry> {
        Some(view::entry(id, Ok(self.files.catalogue.file(number)?.as_ref().ok()?.get(place)?), ui))
    }

    fn answered(&mut self, key: &str, answer: Result<Option<&[u8]>, &str>, cx: &mut Context) {
        if !self.files.catalogue.answered(key, answer, self.files.index.next)
            && self.files.awaits(key)
            && let Some(cause) = self.files.answered(answer)
        {
            cx.dialogs.alert(text("alert-unsaved").with("slot", "library").cause(&cause));
        }
    }
}

/// What makes two games one. In a record that is who played and when. Between games that were
/// played here it is the moment of their end.
fn identity(kept: &LibraryGame, as_record: bool) -> (u8, Vec<gomoku_rules::Point>, [String; 3]) {
    let [first, second] =
        Player::ALL.map(|player| if as_record { kept.name(player) } else { String::new() });
    let when = if as_record { kept.origin.date.clone() } else { format!("@{}", kept.time_ms) };
    (kept.game.board().size().lines(), kept.game.stones().collect(), [first, second, when])
}

/// A copy under another rule, or with a result or comments that the first lacks, is no duplicate.
fn says_all_of(kept: &LibraryGame, copy: &LibraryGame) -> bool {
    let winner = |it: &LibraryGame| it.game.outcome().map(|_| it.game.winning_colour());
    kept.options.settings.rule() == copy.options.settings.rule()
        && (winner(copy).is_none() || winner(copy) == winner(kept))
        && (copy.origin.source.is_none() || copy.origin.source == kept.origin.source)
}

impl Feature for Library {
    fn view(&self, ui: &Ui) -> Screen {
        match self.is_filtering {
            true => Screen::Settings { settings: view::filter(self, ui) },
            false => Screen::Menu { menu: view::list(self, ui) },
        }
    }

    fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
        let key = if self.files.is_rebuilding() { "library-rebuilding" } else { "games-kept" };
        let games = text(key).with("games", self.files.index.games);
        let facts =
            [Some(games), ui.get::<Ladder>().summary().filter(|_| self.files.index.games > 0)];
        let about = joined("two-facts", facts.iter().flatten().map(Text::say));
        Some(MenuEntry { about, ..MenuEntry::new(ui.button("library", LibraryCommand::Open)) })
    }

    fn back(&mut self, _: &mut Context) -> bool {
        std::mem::take(&mut self.is_filtering)
    }

    fn files(&self) -> &'static [&'static str] {
        &["library"]
    }

    fn load(&mut self, _: &str, bytes: &[u8], _: &mut Context) -> Result<(), Damage> {
        self.files.index = stored::read_index(bytes)?;
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        Some(stored::write_index(&self.files.index))
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Loaded { key, bytes } => self.answered(key, Ok(bytes.as_deref()), cx),
            Event::Stored { key } if self.files.awaits(key) => {
                cx.should_save = true;
                self.answered(key, Ok(None), cx);
            }
            Event::StorageFailed { key, cause } => self.answered(key, Err(cause), cx),
            Event::Press { .. }
            | Event::Tap { .. }
            | Event::Entered { .. }
            | Event::Scrub { .. } => self.files.try_again(),
            _ => {}
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        if cx.store.is_in_use() {
            cx.effects.extend(self.files.effects());
        }
    }
}
