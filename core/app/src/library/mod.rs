//! The finished games: a file for each, and a small index.
//!
//! No game is written before its number is seen to be free, and a deleted game leaves a marker. So
//! an index that is behind, or lost, catches up by reading on until it finds no file.

mod index;
mod kept;

use std::collections::VecDeque;

pub(crate) use self::index::Index;
pub(crate) use self::kept::{Kept, Now};
use crate::Effect;
use crate::saves::{self, Damage};
use crate::table::Filing;

const PAGE: usize = 20;
/// How far back a game that was taken back is looked for.
const MAX_LOOK_BACK: u32 = 100;

#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub(crate) index: Index,
    /// Whether no file has the index's next number.
    is_next_free: bool,
    /// What is still to be written, in order.
    changes: VecDeque<Change>,
    /// The one read or write that is out, and its game's number.
    out: Option<(Errand, u32)>,
    /// A write or a read failed. It is tried again after the user's next action.
    is_stalled: bool,
    has_warned: bool,
    /// A number has been passed over since the last write. If more can't be read, it is the disk.
    has_skipped: bool,
    pub(crate) shelf: Option<Shelf>,
}

#[derive(Clone, Debug)]
enum Change {
    Add(Kept),
    /// Taking the last stone back and playing it again makes no new game, whatever came between.
    /// So the games are searched first, from the newest, and this many have been.
    AddUnlessThere(Kept, u32),
    /// With the game, unless it could not be read.
    Delete(u32, Option<Kept>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Errand {
    Probe,
    LookBack,
    Write,
    Browse,
}

/// The page of games on the screen, the newest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shelf {
    /// The number above the first game of each page so far, after the newest.
    starts: Vec<u32>,
    /// The games below this have not been read. Nothing has been, without it.
    cursor: Option<u32>,
    pub(crate) games: Vec<(u32, Result<Kept, Unreadable>)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Unreadable {
    Damaged(Damage),
    Unreachable(String),
}

fn key(number: u32) -> String {
    format!("game-{number}.json")
}

impl Library {
    pub(crate) fn add(&mut self, kept: Kept) {
        let change =
            if kept.help.undo { Change::AddUnlessThere(kept, 0) } else { Change::Add(kept) };
        self.changes.push_back(change);
    }

    /// Takes a finished game one step on its way here, and returns how far it has come.
    pub(crate) fn file(&mut self, so_far: Filing, kept: Kept) -> Filing {
        let is_waiting = |change: &Change| change.added().is_some_and(|it| it.game == kept.game);
        match so_far {
            Filing::NotAsked => self.add(kept),
            Filing::Asked if self.changes.iter().any(is_waiting) => {}
            Filing::Asked | Filing::Done => return Filing::Done,
        }
        Filing::Asked
    }

    /// Deletes a game of the page on the screen.
    pub(crate) fn delete(&mut self, number: u32) {
        let Some(shelf) = &mut self.shelf else { return };
        if let Some((_, kept)) = shelf.games.extract_if(.., |(each, _)| *each == number).next() {
            let is_due =
                |change: &Change| matches!(change, Change::Delete(due, _) if *due == number);
            if !self.changes.iter().any(is_due) {
                self.changes.push_back(Change::Delete(number, kept.ok()));
            }
        }
    }

    pub(crate) fn try_again(&mut self) {
        self.is_stalled = false;
    }

    /// The next read or write, if one is due and none is out.
    pub(crate) fn next_effect(&mut self) -> Option<Effect> {
        if self.out.is_some() {
            return None;
        }
        let next = self.index.next;
        let (errand, number, bytes) = match self.changes.front() {
            _ if self.is_stalled => (Errand::Browse, self.shelf.as_ref()?.wants(next)?, None),
            _ if !self.is_next_free => (Errand::Probe, next, None),
            Some(&Change::AddUnlessThere(_, seen)) if seen < next.min(MAX_LOOK_BACK) => {
                (Errand::LookBack, next - 1 - seen, None)
            }
            Some(Change::Add(kept) | Change::AddUnlessThere(kept, _)) => {
                (Errand::Write, next, Some(saves::write_kept(Some(kept))))
            }
            Some(&Change::Delete(number, _)) => {
                (Errand::Write, number, Some(saves::write_kept(None)))
            }
            None => (Errand::Browse, self.shelf.as_ref()?.wants(next)?, None),
        };
        self.out = Some((errand, number));
        Some(match bytes {
            Some(bytes) => Effect::Write { key: key(number), bytes },
            None => Effect::Read { key: key(number) },
        })
    }

    pub(crate) fn awaits(&self, answered: &str) -> bool {
        self.out.is_some_and(|(_, number)| key(number) == answered)
    }

    /// Takes the answer that it [`awaits`](Self::awaits). Returns a cause to warn the user of.
    pub(crate) fn answered(&mut self, answer: Result<Option<Vec<u8>>, String>) -> Option<String> {
        let (errand, number) = self.out.take()?;
        match (errand, answer) {
            (Errand::Browse, answer) => {
                let game = answer.map_err(Unreadable::Unreachable).and_then(|bytes| {
                    bytes.map_or(Ok(None), |bytes| {
                        saves::read_kept(&bytes).map_err(Unreadable::Damaged)
                    })
                });
                // The user may have turned the page meanwhile.
                let shelf = self
                    .shelf
                    .as_mut()
                    .filter(|shelf| shelf.wants(self.index.next) == Some(number))?;
                shelf.cursor = Some(number);
                shelf.games.extend(game.transpose().map(|game| (number, game)));
            }
            (Errand::LookBack, answer) => {
                self.look_back(
                    answer.ok().flatten().and_then(|bytes| saves::read_kept(&bytes).ok()?),
                );
            }
            (Errand::Probe, Ok(None)) => self.is_next_free = true,
            (Errand::Probe, Ok(Some(bytes))) => {
                let found = saves::read_kept(&bytes).ok().flatten();
                // The app may have been killed between writing a game and noting that it had.
                self.changes.retain(|change| {
                    !change.added().zip(found.as_ref()).is_some_and(|(a, b)| a.is_same_game(b))
                });
                self.take_number(found);
            }
            // A file that stays unreadable must not hold up the games after it.
            (Errand::Probe, Err(_)) if self.has_warned && !self.has_skipped => {
                self.has_skipped = true;
                self.take_number(None);
            }
            (Errand::Write, Ok(_)) => {
                (self.has_warned, self.has_skipped) = (false, false);
                match self.changes.pop_front()? {
                    Change::Add(kept) | Change::AddUnlessThere(kept, _) => {
                        self.take_number(Some(kept));
                    }
                    Change::Delete(_, Some(kept)) => self.index.count(&kept, -1),
                    // It may have been counted before it was damaged, so all are counted again.
                    Change::Delete(_, None) => (self.index, self.is_next_free) = Default::default(),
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

    fn look_back(&mut self, found: Option<Kept>) {
        let Some(Change::AddUnlessThere(kept, seen)) = self.changes.front_mut() else { return };
        *seen += 1;
        match found.filter(|found| found.options.mode() == kept.options.mode()) {
            Some(found) if found.is_same_game(kept) => drop(self.changes.pop_front()),
            // This game's first ending can be no older than one that was played straight through.
            Some(found) if !found.help.undo && found.imported_names.is_none() => {
                *seen = MAX_LOOK_BACK;
            }
            _ => {}
        }
    }

    fn take_number(&mut self, kept: Option<Kept>) {
        kept.iter().for_each(|kept| self.index.count(kept, 1));
        (self.index.next, self.is_next_free) = (self.index.next.saturating_add(1), false);
    }
}

impl Change {
    fn added(&self) -> Option<&Kept> {
        match self {
            Self::Add(kept) | Self::AddUnlessThere(kept, _) => Some(kept),
            Self::Delete(..) => None,
        }
    }
}

impl Shelf {
    /// The game to read next, while the page has room.
    fn wants(&self, next: u32) -> Option<u32> {
        let above = self.cursor.or(self.starts.last().copied()).unwrap_or(next);
        above.checked_sub(1).filter(|_| self.games.len() < PAGE)
    }

    pub(crate) fn has_newer(&self) -> bool {
        !self.starts.is_empty()
    }

    pub(crate) fn has_older(&self) -> bool {
        self.games.len() == PAGE && self.cursor > Some(0)
    }

    pub(crate) fn turn_to_older(&mut self) {
        self.starts.extend(self.cursor.take());
        self.games.clear();
    }

    pub(crate) fn turn_to_newer(&mut self) {
        self.starts.pop();
        self.cursor = None;
        self.games.clear();
    }
}
