//! The games that are being deleted.

use std::sync::Arc;

use crate::api::Event;
use crate::database::{Change, Collection};

/// A browser takes a moment for each gap between them.
const GAMES_A_TRANSACTION: usize = 2_048;

#[derive(Clone, Debug, Default)]
pub(crate) struct Deletions {
    /// In ascending order, so that a transaction changes few pages of the index.
    numbers: Arc<[u32]>,
    asked: usize,
    awaited: Option<u64>,
}

impl Deletions {
    pub(crate) fn add(&mut self, numbers: &[u32]) {
        let mut all = [&self.numbers[self.asked..], numbers].concat();
        all.sort_unstable();
        self.numbers = all.into();
        self.asked = 0;
    }

    /// In percent, while many are being deleted.
    pub(crate) fn progress(&self) -> Option<u8> {
        let is_long = self.numbers.len() > GAMES_A_TRANSACTION;
        is_long.then(|| (100 * self.asked / self.numbers.len()) as u8)
    }

    pub(crate) fn stop(&mut self) {
        *self = Self { awaited: self.awaited, ..Self::default() };
    }

    pub(super) fn write(&mut self, games: &mut Collection, last_id: &mut u64) {
        if self.awaited.is_some() {
            return;
        }
        let next = self.numbers[self.asked..].iter().take(GAMES_A_TRANSACTION);
        let mut change = Change::default();
        change.deleted.extend(next);
        if change.deleted.is_empty() {
            self.stop();
            return;
        }
        self.asked = self.numbers.len().min(self.asked + GAMES_A_TRANSACTION);
        *last_id += 1;
        self.awaited = Some(*last_id);
        games.commit(*last_id, change);
    }

    /// Returns the cause, if deleting has failed.
    pub(super) fn observe<'a>(&mut self, event: &'a Event) -> Option<&'a str> {
        let cause = event.answer_to(&mut self.awaited)?.err()?;
        self.stop();
        Some(cause)
    }
}
