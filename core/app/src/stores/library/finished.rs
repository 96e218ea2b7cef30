//! The games that have ended here, on their way to the database.

use super::facts::record_of;
use crate::api::Event;
use crate::database::{Collection, Id};
use crate::game::LibraryGame;

#[derive(Clone, Debug, Default)]
pub(super) struct Finished {
    pub(super) games: Vec<LibraryGame>,
    /// Those that the database has taken since the launch.
    pub(super) written: Vec<Id>,
    /// The transaction that holds the first of them.
    awaited: Option<u64>,
    /// It has failed, and is tried again after the user's next action.
    is_stalled: bool,
    has_warned: bool,
}

impl Finished {
    pub(super) fn has(&self, id: Id) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    /// Takes a game away, unless it is being written. Returns whether it is now gone from here.
    pub(super) fn remove(&mut self, id: Id) -> bool {
        if self.awaited.is_some() && self.games.first().is_some_and(|game| game.id == id) {
            return false;
        }
        self.games.retain(|game| game.id != id);
        true
    }

    /// Writes the next game. Returns a cause to warn the user of.
    pub(super) fn write(&mut self, games: &mut Collection, last_id: &mut u64) -> Option<String> {
        if self.games.is_empty() || self.awaited.is_some() || self.is_stalled {
            return None;
        }
        match games.load() {
            Err(cause) => return self.fail(&cause),
            // A restore may be adding the same game.
            Ok(is_ready) if !is_ready || !games.is_idle() => return None,
            Ok(_) => {}
        }
        // After a kill, or an undo and the same last move, a game comes a second time.
        self.games.retain(|game| games.find(game.id).is_none());
        let record = record_of(self.games.first()?);
        *last_id += 1;
        self.awaited = Some(*last_id);
        games.add(*last_id, vec![record]);
        None
    }

    /// Returns a cause to warn the user of.
    pub(super) fn observe(&mut self, event: &Event) -> Option<String> {
        self.is_stalled &= !event.is_by_user();
        match event.answer_to(&mut self.awaited)? {
            Ok(_) => {
                self.written.push(self.games.remove(0).id);
                self.has_warned = false;
                None
            }
            Err(cause) => self.fail(cause),
        }
    }

    fn fail(&mut self, cause: &str) -> Option<String> {
        self.is_stalled = true;
        let is_news = !std::mem::replace(&mut self.has_warned, true);
        is_news.then(|| cause.into())
    }
}
