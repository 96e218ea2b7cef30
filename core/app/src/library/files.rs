//! The finished games: a file for each, and a small index.
//!
//! No game is written before its number is seen to be free, and a deleted game leaves a marker. So
//! an index that is behind, or lost, catches up by reading on until it finds no file.

use std::collections::VecDeque;

use super::index::Index;
use super::stored;
use crate::api::Effect;
use crate::game::{ArchiveState, LibraryGame};
use crate::saves::Damage;

const PAGE: usize = 20;
/// How far back a game that was taken back is looked for.
const MAX_LOOK_BACK: u32 = 100;

#[derive(Clone, Debug, Default)]
pub(super) struct Files {
    pub(super) index: Index,
    /// Whether no file has the index's next number.
    is_next_free: bool,
    /// The index is being counted again, as far as this one's `next`.
    recount: Option<Index>,
    /// What is still to be written, in order.
    changes: VecDeque<Change>,
    /// The one read or write that is out, and its game's number.
    out: Option<(Access, u32)>,
    /// A write or a read failed. It is tried again after the user's next action.
    is_stalled: bool,
    has_warned: bool,
    /// A number has been passed over since the last write. If more can't be read, it is the disk.
    has_skipped: bool,
    pub(super) page: Option<LibraryPage>,
}

#[derive(Clone, Debug)]
enum Change {
    Add(LibraryGame),
    /// Taking the last stone back and playing it again makes no new game, whatever came between.
    /// So the games are searched first, from the newest, and this many have been.
    AddUnlessThere(LibraryGame, u32),
    /// With the game, unless it could not be read.
    Delete(u32, Option<LibraryGame>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Access {
    Probe,
    LookBack,
    Recount,
    Write,
    Browse,
}

/// The page of games on the screen, the newest first.
#[derive(Clone, Debug, Default)]
pub(super) struct LibraryPage {
    /// The number above the first game of each page so far, after the newest.
    starts: Vec<u32>,
    /// The games below this have not been read. Nothing has been, without it.
    cursor: Option<u32>,
    pub(super) games: Vec<(u32, Result<LibraryGame, Unreadable>)>,
}

#[derive(Clone, Debug)]
pub(super) enum Unreadable {
    Damaged(Damage),
    Unreachable(String),
}

fn key(number: u32) -> String {
    format!("game-{number}.json")
}

fn readable(answer: Result<Option<Vec<u8>>, String>) -> Option<LibraryGame> {
    stored::read_game(&answer.ok()??).ok()?
}

impl Files {
    pub(super) fn add(&mut self, game: LibraryGame) {
        let change = if game.help.may_repeat() {
            Change::AddUnlessThere(game, 0)
        } else {
            Change::Add(game)
        };
        self.changes.push_back(change);
    }

    /// Takes a finished game one step on its way here, and returns how far it has come.
    pub(super) fn archive(&mut self, so_far: ArchiveState, game: LibraryGame) -> ArchiveState {
        let is_waiting = |change: &Change| change.added().is_some_and(|it| it.game == game.game);
        match so_far {
            ArchiveState::NotAsked => self.add(game),
            ArchiveState::Asked if self.changes.iter().any(is_waiting) => {}
            ArchiveState::Asked | ArchiveState::Done => return ArchiveState::Done,
        }
        ArchiveState::Asked
    }

    /// Deletes a game of the page on the screen.
    pub(super) fn delete(&mut self, number: u32) {
        let Some(page) = &mut self.page else { return };
        if let Some((_, game)) = page.games.extract_if(.., |(each, _)| *each == number).next() {
            let is_due =
                |change: &Change| matches!(change, Change::Delete(due, _) if *due == number);
            if !self.changes.iter().any(is_due) {
                self.changes.push_back(Change::Delete(number, game.ok()));
            }
        }
    }

    pub(super) fn try_again(&mut self) {
        self.is_stalled = false;
    }

    /// The next read or write, if one is due and none is out.
    pub(super) fn next_effect(&mut self) -> Option<Effect> {
        if self.out.is_some() {
            return None;
        }
        let next = self.index.next;
        let (access, number, bytes) = match self.changes.front() {
            _ if self.is_stalled => (Access::Browse, self.page.as_ref()?.wants(next)?, None),
            _ if self.recount.is_some() => (Access::Recount, self.recount.as_ref()?.next, None),
            _ if !self.is_next_free => (Access::Probe, next, None),
            Some(&Change::AddUnlessThere(_, seen)) if seen < next.min(MAX_LOOK_BACK) => {
                (Access::LookBack, next - 1 - seen, None)
            }
            Some(Change::Add(game) | Change::AddUnlessThere(game, _)) => {
                (Access::Write, next, Some(stored::write_game(Some(game))))
            }
            Some(&Change::Delete(number, _)) => {
                (Access::Write, number, Some(stored::write_game(None)))
            }
            None => (Access::Browse, self.page.as_ref()?.wants(next)?, None),
        };
        self.out = Some((access, number));
        Some(match bytes {
            Some(bytes) => Effect::Write { key: key(number), bytes },
            None => Effect::Read { key: key(number) },
        })
    }

    pub(super) fn awaits(&self, answered: &str) -> bool {
        self.out.is_some_and(|(_, number)| key(number) == answered)
    }

    /// Takes the answer that it [`awaits`](Self::awaits). Returns a cause to warn the user of.
    pub(super) fn answered(&mut self, answer: Result<Option<Vec<u8>>, String>) -> Option<String> {
        let (access, number) = self.out.take()?;
        match (access, answer) {
            (Access::Browse, answer) => {
                let game = answer.map_err(Unreadable::Unreachable).and_then(|bytes| {
                    bytes.map_or(Ok(None), |bytes| {
                        stored::read_game(&bytes).map_err(Unreadable::Damaged)
                    })
                });
                // The user may have turned the page meanwhile.
                let page = self
                    .page
                    .as_mut()
                    .filter(|page| page.wants(self.index.next) == Some(number))?;
                page.cursor = Some(number);
                page.games.extend(game.transpose().map(|game| (number, game)));
            }
            (Access::LookBack, answer) => self.look_back(readable(answer)),
            (Access::Recount, answer) => self.recount(readable(answer)),
            (Access::Probe, Ok(None)) => self.is_next_free = true,
            (Access::Probe, Ok(Some(bytes))) => {
                let found = stored::read_game(&bytes).ok().flatten();
                // The app may have been killed between writing a game and noting that it had.
                self.changes.retain(|change| {
                    !change.added().zip(found.as_ref()).is_some_and(|(a, b)| a.is_same_game(b))
                });
                self.take_number(found);
            }
            // A file that stays unreadable must not hold up the games after it.
            (Access::Probe, Err(_)) if self.has_warned && !self.has_skipped => {
                self.has_skipped = true;
                self.take_number(None);
            }
            (Access::Write, Ok(_)) => {
                (self.has_warned, self.has_skipped) = (false, false);
                match self.changes.pop_front()? {
                    Change::Add(game) | Change::AddUnlessThere(game, _) => {
                        self.take_number(Some(game));
                    }
                    Change::Delete(_, Some(game)) => self.index.count(&game, -1),
                    // It may have been counted before it was damaged, so all are counted again.
                    Change::Delete(_, None) => self.recount = Some(Index::default()),
                }
            }
            (_, Err(cause)) => {
                self.is_stalled = true;
                return (!self.changes.is_empty()
                    && !std::mem::replace(&mut self.has_warned, true))
                .then_some(cause);
            }
        }
        None
    }

    fn look_back(&mut self, found: Option<LibraryGame>) {
        let Some(Change::AddUnlessThere(game, seen)) = self.changes.front_mut() else { return };
        *seen += 1;
        match found.filter(|found| found.options.mode() == game.options.mode()) {
            Some(found) if found.is_same_game(game) => drop(self.changes.pop_front()),
            // This game's first ending can be no older than one that was played straight through.
            Some(found) if !found.help.may_repeat() && found.imported_names.is_none() => {
                *seen = MAX_LOOK_BACK;
            }
            _ => {}
        }
    }

    fn recount(&mut self, found: Option<LibraryGame>) {
        let Some(index) = &mut self.recount else { return };
        found.iter().for_each(|game| index.count(game, 1));
        index.next += 1;
        if let Some(index) = self.recount.take_if(|index| index.next >= self.index.next) {
            self.index = index;
        }
    }

    fn take_number(&mut self, game: Option<LibraryGame>) {
        game.iter().for_each(|game| self.index.count(game, 1));
        (self.index.next, self.is_next_free) = (self.index.next.saturating_add(1), false);
    }
}

impl Change {
    fn added(&self) -> Option<&LibraryGame> {
        match self {
            Self::Add(game) | Self::AddUnlessThere(game, _) => Some(game),
            Self::Delete(..) => None,
        }
    }
}

impl LibraryPage {
    /// The game to read next, while the page has room.
    fn wants(&self, next: u32) -> Option<u32> {
        let above = self.cursor.or(self.starts.last().copied()).unwrap_or(next);
        above.checked_sub(1).filter(|_| self.games.len() < PAGE)
    }

    pub(super) fn has_newer(&self) -> bool {
        !self.starts.is_empty()
    }

    pub(super) fn has_older(&self) -> bool {
        self.games.len() == PAGE && self.cursor > Some(0)
    }

    pub(super) fn turn_to_older(&mut self) {
        self.starts.extend(self.cursor.take());
        self.games.clear();
    }

    pub(super) fn turn_to_newer(&mut self) {
        self.starts.pop();
        self.cursor = None;
        self.games.clear();
    }
}
