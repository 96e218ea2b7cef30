//! The queue of games that ended on this device and have yet to be written to the database.

use super::facts::record_of;
use crate::api::Event;
use crate::database::{Collection, Id};
use crate::game::LibraryGame;

#[derive(Clone, Debug, Default)]
pub(super) struct Finished {
    pub(super) games: Vec<LibraryGame>,
    /// The ids of the games that this queue has written to the database since launch.
    pub(super) written: Vec<Id>,
    /// The id of the transaction that is writing the first game of `games`.
    awaited: Option<u64>,
    /// The last write failed. Writing resumes after the user's next action.
    is_stalled: bool,
    has_warned: bool,
}

impl Finished {
    pub(super) fn has(&self, id: Id) -> bool {
        self.games.iter().any(|game| game.id == id)
    }

    /// Removes a game from the queue. Returns `false`, and keeps the game, if it is being written.
    pub(super) fn remove(&mut self, id: Id) -> bool {
        if self.awaited.is_some() && self.games.first().is_some_and(|game| game.id == id) {
            return false;
        }
        self.games.retain(|game| game.id != id);
        true
    }

    /// Starts writing the next game. Returns the cause of a failure, if the user should be warned.
    pub(super) fn write(&mut self, games: &mut Collection, last_id: &mut u64) -> Option<String> {
        if self.games.is_empty() || self.awaited.is_some() || self.is_stalled {
            return None;
        }
        match games.load() {
            Err(cause) => return self.fail(&cause),
            // Wait for other writes to finish, since restoring a backup may be adding the same
            // game.
            Ok(is_ready) if !is_ready || !games.is_idle() => return None,
            Ok(_) => {}
        }
        // Skip games that are already stored. A game is queued again if the app was terminated just
        // after writing it, or if the user undid the last move and replayed it.
        self.games.retain(|game| games.find(game.id).is_none());
        let record = record_of(self.games.first()?);
        *last_id += 1;
        self.awaited = Some(*last_id);
        games.add(*last_id, vec![record]);
        None
    }

    /// Handles the result of a write. Returns the cause of a failure, if the user should be warned.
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
