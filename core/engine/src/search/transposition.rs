//! The transposition table: what the search has learnt about positions that it may meet again.

use gomoku_rules::Board;

use super::{PLY, score};
use crate::position::Spot;

/// A new table is small, because clearing memory takes time that a short search does not have.
const FIRST_ENTRIES: usize = 1 << 12;
/// 16 MB.
const MAX_ENTRIES: usize = 1 << 20;
/// In a kept table, an entry of this search gives way only to one that is less than this shallower.
const DEPTH_MARGIN: i32 = 3 * PLY;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) value: i32,
    pub(super) bound: Bound,
    pub(super) depth: i32,
    pub(super) best: Option<Spot>,
}

#[derive(Clone, Copy, Default)]
struct PackedEntry {
    /// The whole key, so that in practice no position borrows another's proof.
    key: u64,
    value: i16,
    depth: i16,
    best: Spot,
    /// The search that stored it, above a bit that says whether it has a `best`.
    age_and_has_best: u8,
    bound: Bound,
}

pub(super) struct TranspositionTable {
    entries: Vec<PackedEntry>,
    stores: usize,
    /// Which search this is, from 1 and going round. It is 0 in a table that serves one search.
    age: u8,
    /// It is mixed into each key, so that the same stones on another board are another position.
    salt: u64,
}

impl Entry {
    /// Whether the value settles a search within this window.
    pub(super) fn settles(self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.value <= alpha,
            Bound::Lower => self.value >= beta,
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

impl TranspositionTable {
    pub(super) fn new() -> Self {
        Self { entries: vec![PackedEntry::default(); FIRST_ENTRIES], stores: 0, age: 0, salt: 0 }
    }

    /// A table of the full size, to keep from one search to the next.
    pub(super) fn kept() -> Self {
        Self { entries: vec![PackedEntry::default(); MAX_ENTRIES], ..Self::new() }
    }

    /// Starts a search of a kept table. What is there can still be found, and is the first to go.
    pub(super) fn begin(&mut self, board: &Board) {
        self.age = self.age % (u8::MAX >> 1) + 1;
        let game = u64::from(board.size().lines()) << 8 | board.rule() as u64;
        self.salt = game.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    pub(super) fn is_kept(&self) -> bool {
        self.age > 0
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.entries.len() - 1)
    }

    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let key = key ^ self.salt;
        let packed = self.entries[self.index(key)];
        (packed.key == key).then(|| Entry {
            value: score::seen_from(packed.value.into(), -ply),
            bound: packed.bound,
            depth: packed.depth.into(),
            best: (packed.age_and_has_best & 1 == 1).then_some(packed.best),
        })
    }

    pub(super) fn store(&mut self, key: u64, ply: i32, entry: Entry) {
        self.stores += 1;
        if self.stores * 2 > self.entries.len() && self.entries.len() < MAX_ENTRIES {
            // One more bit of the key now counts, so each entry belongs in one half or the other.
            self.entries.extend_from_within(..);
        }
        let key = key ^ self.salt;
        let index = self.index(key);
        let old = self.entries[index];
        let is_fresh = self.is_kept() && old.age_and_has_best >> 1 == self.age;
        if is_fresh && old.key != key && i32::from(old.depth) >= entry.depth + DEPTH_MARGIN {
            return;
        }
        self.entries[index] = PackedEntry {
            key,
            value: score::seen_from(entry.value, ply) as i16,
            depth: entry.depth as i16,
            best: entry.best.unwrap_or_default(),
            age_and_has_best: self.age << 1 | u8::from(entry.best.is_some()),
            bound: entry.bound,
        };
    }
}
