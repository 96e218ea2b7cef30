//! Reading the few games that a page shows.

use std::sync::Arc;

use super::stored::read_game;
use crate::api::{Effect, Event, StoreEntry};
use crate::database::{Collection, number_of};
use crate::game::LibraryGame;
use crate::saves::Damage;

#[derive(Clone, Debug)]
pub(crate) struct Fetched {
    pub(crate) number: u32,
    pub(crate) game: Result<LibraryGame, Unreadable>,
}

#[derive(Clone, Debug)]
pub(crate) enum Unreadable {
    Damaged(Damage),
    Unreachable(String),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Fetch {
    /// The games from the last read. They are kept during the next read, so that lists don't
    /// flicker.
    pub(super) games: Arc<[Fetched]>,
    pub(super) wanted: Vec<u32>,
    asked: Vec<u32>,
    awaited: Option<u64>,
}

impl Unreadable {
    /// Whether the stored game may be intact: the read failed, or a newer version of the app wrote
    /// it.
    pub(crate) fn may_be_whole(&self) -> bool {
        matches!(self, Self::Unreachable(_) | Self::Damaged(Damage::Newer))
    }
}

impl Fetch {
    pub(super) fn has(&self, numbers: &[u32]) -> bool {
        self.games.iter().map(|fetched| &fetched.number).eq(numbers)
    }

    pub(super) fn next_effect(&mut self, games: &Collection, last_id: &mut u64) -> Option<Effect> {
        if self.wanted.is_empty() {
            self.games = Arc::default();
        }
        if self.awaited.is_some() || self.has(&self.wanted) {
            return None;
        }
        *last_id += 1;
        self.awaited = Some(*last_id);
        self.asked.clone_from(&self.wanted);
        Some(games.read(*last_id, &self.asked))
    }

    /// Stores the result of the pending read, if `event` is that result, and returns whether it
    /// was.
    pub(super) fn observe(&mut self, event: &Event) -> bool {
        let Some(answer) = event.answer_to(&mut self.awaited) else { return false };
        let fetched = |&number: &u32| Fetched { number, game: game_in(answer, number) };
        self.games = self.asked.iter().map(fetched).collect();
        true
    }
}

fn game_in(answer: Result<&[StoreEntry], &str>, number: u32) -> Result<LibraryGame, Unreadable> {
    let entries = answer.map_err(|cause| Unreadable::Unreachable(cause.into()))?;
    let entry = entries.iter().find(|entry| number_of(&entry.key) == Some(number));
    read_game(entry.map_or(&[], |entry| &entry.bytes)).map_err(Unreadable::Damaged)
}
