//! The finished games: a file for each, or for many that came in together, and a small index.
//!
//! No file is written before its number is seen to be free, and a deleted game leaves a marker. So
//! an index that is behind, or lost, catches up by reading on until it finds no file.

use std::collections::VecDeque;
use std::sync::Arc;

use super::catalogue::{Catalogue, Contents, contents, key};
use super::index::Index;
use super::stored;
use crate::api::Effect;
use crate::game::{ArchiveState, LibraryGame};

/// Deleting a game writes its file again, and damage to a file costs all that it holds.
pub(crate) const GAMES_A_FILE: usize = 200;

#[derive(Clone, Debug, Default)]
pub(super) struct Files {
    pub(super) index: Index,
    pub(super) catalogue: Catalogue,
    /// Whether no file has the index's next number.
    is_next_free: bool,
    /// The files that were found beyond the index's end.
    pub(super) found: u32,
    /// What is still to be written, in order.
    changes: VecDeque<Change>,
    /// The one probe or write that is out, and its file's number.
    out: Option<(Access, u32)>,
    /// A write or a read failed. It is tried again after the user's next action.
    is_stalled: bool,
    has_warned: bool,
    /// A number has been passed over since the last write. If more can't be read, it is the disk.
    has_skipped: bool,
}

#[derive(Clone, Debug)]
enum Change {
    Add(Arc<[LibraryGame]>),
    /// Taking the last stone back and playing it again makes no new game, whatever came between.
    AddUnlessThere(LibraryGame),
    Delete(LibraryGame),
    /// A file's number, and the games that it keeps.
    Replace(u32, Arc<[LibraryGame]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Access {
    Probe,
    Write,
}

impl Files {
    pub(super) fn add(&mut self, games: &[LibraryGame]) {
        self.changes.extend(games.chunks(GAMES_A_FILE).map(|games| Change::Add(games.into())));
    }

    /// The games that are still on their way to the disk.
    pub(super) fn unwritten(&self) -> impl Iterator<Item = &LibraryGame> {
        self.changes.iter().flat_map(Change::added)
    }

    /// Takes a finished game one step on its way here, and returns how far it has come.
    pub(super) fn archive(&mut self, so_far: ArchiveState, game: LibraryGame) -> ArchiveState {
        match so_far {
            ArchiveState::NotAsked if game.help.may_repeat() => {
                self.changes.push_back(Change::AddUnlessThere(game));
            }
            ArchiveState::NotAsked => self.add(&[game]),
            ArchiveState::Asked if self.unwritten().any(|it| it.game == game.game) => {}
            ArchiveState::Asked | ArchiveState::Done => return ArchiveState::Done,
        }
        ArchiveState::Asked
    }

    pub(super) fn delete(&mut self, game: LibraryGame) {
        self.changes.push_back(Change::Delete(game));
    }

    pub(super) fn delete_unreadable(&mut self, number: u32) {
        self.changes.push_back(Change::Replace(number, Arc::default()));
    }

    pub(super) fn try_again(&mut self) {
        self.is_stalled = false;
    }

    pub(super) fn is_rebuilding(&self) -> bool {
        self.found > 1 && !self.is_next_free && self.changes.is_empty() && !self.is_stalled
    }

    /// Asks for every game to be read. In percent, until they have been.
    pub(super) fn read_all(&mut self) -> Option<u8> {
        self.catalogue.is_wanted = true;
        self.progress()
    }

    pub(super) fn progress(&self) -> Option<u8> {
        let is_probing = !self.is_next_free && !self.is_stalled && self.changes.is_empty();
        self.catalogue.progress(self.index.next).or(is_probing.then_some(99))
    }

    pub(super) fn effects(&mut self) -> Vec<Effect> {
        let mut effects = self.catalogue.effects(&mut self.index);
        let was_wanted = self.catalogue.is_wanted;
        effects.extend(self.next_effect());
        if !was_wanted {
            effects.extend(self.catalogue.effects(&mut self.index));
        }
        effects
    }

    fn next_effect(&mut self) -> Option<Effect> {
        if self.out.is_some() || self.is_stalled {
            return None;
        } else if !self.is_next_free {
            self.out = Some((Access::Probe, self.index.next));
            return Some(Effect::Read { key: key(self.index.next) });
        }
        loop {
            let (number, games) = match self.changes.front()? {
                Change::Add(games) => (self.index.next, games),
                Change::Replace(number, games) => (*number, games),
                Change::AddUnlessThere(_) | Change::Delete(_) => {
                    self.read_all().is_none().then(|| self.look_up())?;
                    continue;
                }
            };
            self.out = Some((Access::Write, number));
            return Some(Effect::Write { key: key(number), bytes: stored::write_games(games) });
        }
    }

    /// Turns the first change into a write, or drops it, now that every game is known.
    fn look_up(&mut self) {
        let change = match self.changes.pop_front() {
            Some(Change::AddUnlessThere(game)) => {
                let mut alike = self
                    .catalogue
                    .games()
                    .map(|it| it.1)
                    .filter(|it| it.options.mode() == game.options.mode());
                // Its first ending can be no older than a game that was played straight through.
                let last = alike.find(|it| {
                    it.is_same_game(&game) || !it.help.may_repeat() && it.imported_names.is_none()
                });
                (!last.is_some_and(|it| it.is_same_game(&game))).then(|| Change::Add([game].into()))
            }
            Some(Change::Delete(game)) => self.without(&game),
            other => other,
        };
        change.into_iter().for_each(|change| self.changes.push_front(change));
    }

    /// A game that has just ended is known by its moves, and not yet by its time.
    fn without(&self, game: &LibraryGame) -> Option<Change> {
        let alike = || self.catalogue.games().filter(|it| it.1.is_same_game(game));
        let ((number, place), _) = alike().find(|it| it.1 == game).or_else(|| alike().next())?;
        let mut games = self.catalogue.file(number)?.as_ref().ok()?.to_vec();
        games.remove(place);
        Some(Change::Replace(number, games.into()))
    }

    pub(super) fn awaits(&self, answered: &str) -> bool {
        self.out.is_some_and(|(_, number)| key(number) == answered)
    }

    /// Takes the answer that it [`awaits`](Self::awaits). Returns a cause to warn the user of.
    pub(super) fn answered(&mut self, answer: Result<Option<&[u8]>, &str>) -> Option<String> {
        match (self.out.take()?.0, answer) {
            (Access::Probe, Ok(None)) => self.is_next_free = true,
            (Access::Probe, Ok(Some(_))) => {
                let found = contents(answer);
                // The app may have been killed between writing a game and noting that it had.
                if let Ok([game]) = found.as_deref() {
                    self.changes.retain(
                        |change| !matches!(change.added(), [added] if added.is_same_game(game)),
                    );
                }
                self.found += 1;
                self.take_number(found);
            }
            // A file that stays unreadable must not hold up the games after it.
            (Access::Probe, Err(_)) if self.has_warned && !self.has_skipped => {
                self.has_skipped = true;
                self.take_number(contents(answer));
            }
            (Access::Write, Ok(_)) => {
                (self.has_warned, self.has_skipped) = (false, false);
                match self.changes.pop_front()? {
                    Change::Add(games) => self.take_number(Ok(games)),
                    Change::Replace(number, games) => self.replace(number, games),
                    Change::AddUnlessThere(_) | Change::Delete(_) => {}
                }
            }
            (_, Err(cause)) => {
                self.is_stalled = true;
                let is_news =
                    !self.changes.is_empty() && !std::mem::replace(&mut self.has_warned, true);
                return is_news.then(|| cause.into());
            }
        }
        None
    }

    fn replace(&mut self, number: u32, games: Arc<[LibraryGame]>) {
        match self.catalogue.file(number) {
            Some(Ok(old)) => old.iter().for_each(|game| self.index.count(game, -1)),
            _ => self.catalogue.recheck(),
        }
        games.iter().for_each(|game| self.index.count(game, 1));
        self.catalogue.put(number, Ok(games));
    }

    fn take_number(&mut self, contents: Contents) {
        contents.iter().flat_map(|games| games.iter()).for_each(|game| self.index.count(game, 1));
        self.catalogue.put(self.index.next, contents);
        (self.index.next, self.is_next_free) = (self.index.next.saturating_add(1), false);
    }
}

impl Change {
    fn added(&self) -> &[LibraryGame] {
        match self {
            Self::Add(games) => games,
            Self::AddUnlessThere(game) => std::slice::from_ref(game),
            Self::Delete(_) | Self::Replace(..) => &[],
        }
    }
}
