//! The games that are being deleted.

use std::sync::Arc;

use crate::api::Event;
use crate::database::{Change, Collection};

/// The most games to delete in one transaction. Each run of consecutive record numbers is a
/// separate deletion, and those are slow in a browser.
const GAMES_A_TRANSACTION: usize = 2_048;

#[derive(Clone, Debug, Default)]
pub(crate) struct Deletions {
    /// The record numbers to delete, sorted so that each transaction changes few index pages.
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

    /// The percentage deleted so far, or `None` unless the deletion needs several transactions.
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
