//! The hash table: what the search has learnt about positions that it may meet again.

use super::score;
use crate::position::Spot;

/// A new table is small, because clearing memory takes time that a short search does not have.
const FIRST_ENTRIES: usize = 1 << 12;
/// 16 MB.
const MAX_ENTRIES: usize = 1 << 20;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) value: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Option<Spot>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The whole key, so that in practice no position borrows another's proof.
    key: u64,
    value: i16,
    depth: i16,
    best: Spot,
    has_best: bool,
    bound: Bound,
}

pub(super) struct Table {
    entries: Vec<Entry>,
    stores: usize,
}

impl Finding {
    /// Whether the value settles a search within this window.
    pub(super) fn settles(self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtMost => self.value <= alpha,
            Bound::AtLeast => self.value >= beta,
            Bound::Exact => true,
        }
    }

    /// Whether it proves a win or a loss, which holds at any depth.
    pub(super) fn is_proof(self) -> bool {
        score::is_decided(self.value) && self.settles(0, 0)
    }

    /// Whether it proves an end at least as soon as another proof does.
    pub(super) fn outdoes(self, proof: Self) -> bool {
        self.is_proof() && self.value.abs() >= proof.value.abs()
    }
}

impl Table {
    pub(super) fn new() -> Self {
        Self { entries: vec![Entry::default(); FIRST_ENTRIES], stores: 0 }
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Finding> {
        let entry = self.entries[self.index(key)];
        (entry.key == key).then(|| Finding {
            value: score::seen_from(entry.value.into(), -ply),
            bound: entry.bound,
            depth: entry.depth.into(),
            best: entry.has_best.then_some(entry.best),
        })
    }

    pub(super) fn store(&mut self, key: u64, ply: i32, finding: Finding) {
        self.stores += 1;
        if self.stores * 2 > self.entries.len() && self.entries.len() < MAX_ENTRIES {
            // One more bit of the key now counts, so each entry belongs in one half or the other.
            self.entries.extend_from_within(..);
        }
        let index = self.index(key);
        self.entries[index] = Entry {
            key,
            value: score::seen_from(finding.value, ply) as i16,
            depth: finding.depth as i16,
            best: finding.best.unwrap_or_default(),
            has_best: finding.best.is_some(),
            bound: finding.bound,
        };
    }
}
