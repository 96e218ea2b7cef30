//! The transposition table: what the search has learnt about positions that it may meet again.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use gomoku_rules::Board;

use super::depth::PLY;
use super::score;
use crate::position::Spot;

/// The initial size of a table. It is small because clearing memory would slow down a short search.
const FIRST_ENTRIES: usize = 1 << 12;
/// The largest size of a table, which takes 16 MB.
const MAX_ENTRIES: usize = 1 << 20;
/// In a persistent table, an entry from the current search is not replaced by another position's
/// entry whose depth is lower by this much or more.
const DEPTH_MARGIN: i32 = 3 * PLY;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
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

/// An entry as two words, which threads read and write with no lock.
///
/// The key is stored XORed with the fields. If the two words come from different writes, the key
/// read back is garbage, so a torn entry matches no position and can't give a false proof.
#[derive(Default)]
struct Slot {
    key_xor_fields: AtomicU64,
    /// From the lowest bits: 16 each for the value, the depth and the best move, and 8 each for the
    /// bound and the age.
    fields: AtomicU64,
}

/// The unpacked contents of a [`Slot`].
#[derive(Clone, Copy)]
struct KeyedEntry {
    key: u64,
    age: u8,
    entry: Entry,
}

/// A hash table of search results. Clones share the same entries, which is how threads share it.
#[derive(Clone)]
pub(super) struct TranspositionTable {
    slots: Arc<[Slot]>,
    /// The number of writes so far, which decides when the table grows.
    stores: usize,
    /// The number of the current search, from 1 to 127 and then 1 again. It is 0 in a table that
    /// serves only one search.
    age: u8,
    /// Mixed into each key, so that entries for one board size or win rule never match another.
    salt: u64,
}

impl Entry {
    /// Whether the entry's value and bound allow a cutoff in the window from `alpha` to `beta`.
    pub(super) fn settles(self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::Upper => self.value <= alpha,
            Bound::Lower => self.value >= beta,
            Bound::Exact => true,
        }
    }

    /// Whether the entry proves a win or a loss. A proof is valid at any depth.
    pub(super) fn is_proof(self) -> bool {
        score::is_decided(self.value) && self.settles(0, 0)
    }

    /// Whether this entry proves a win or a loss in no more plies than `proof` does.
    pub(super) fn proves_as_soon_as(self, proof: Self) -> bool {
        self.is_proof() && self.value.abs() >= proof.value.abs()
    }
}

impl Slot {
    fn read(&self) -> KeyedEntry {
        let key_xor_fields = self.key_xor_fields.load(Ordering::Relaxed);
        let fields = self.fields.load(Ordering::Relaxed);
        let best = (fields >> 32) as u16;
        let entry = Entry {
            value: (fields as i16).into(),
            depth: ((fields >> 16) as i16).into(),
            best: best.checked_sub(1).map(|index| Spot::from_index(index.into())),
            bound: match (fields >> 48) % 4 {
                1 => Bound::Lower,
                2 => Bound::Exact,
                _ => Bound::Upper,
            },
        };
        KeyedEntry { key: key_xor_fields ^ fields, age: (fields >> 56) as u8, entry }
    }

    fn write(&self, KeyedEntry { key, age, entry }: KeyedEntry) {
        // 0 stands for no move.
        let best = entry.best.map_or(0, |spot| spot.index() as u64 + 1);
        let fields = u64::from(entry.value as u16)
            | u64::from(entry.depth as u16) << 16
            | best << 32
            | (entry.bound as u64) << 48
            | u64::from(age) << 56;
        self.key_xor_fields.store(key ^ fields, Ordering::Relaxed);
        self.fields.store(fields, Ordering::Relaxed);
    }

    fn copy(&self) -> Self {
        Self {
            key_xor_fields: self.key_xor_fields.load(Ordering::Relaxed).into(),
            fields: self.fields.load(Ordering::Relaxed).into(),
        }
    }
}

impl TranspositionTable {
    pub(super) fn new() -> Self {
        Self::with_entries(FIRST_ENTRIES)
    }

    /// A table to keep from one search to the next. It never grows.
    pub(super) fn persistent(max_bytes: usize) -> Self {
        let room = (max_bytes / size_of::<Slot>()).clamp(FIRST_ENTRIES, MAX_ENTRIES);
        // A slot is found by masking the key, so the number of slots must be a power of two.
        Self::with_entries(1 << room.ilog2())
    }

    fn with_entries(entries: usize) -> Self {
        Self { slots: (0..entries).map(|_| Slot::default()).collect(), stores: 0, age: 0, salt: 0 }
    }

    /// Prepares a persistent table for a new search. Entries from earlier searches can still be
    /// read, but any new entry may replace them.
    pub(super) fn begin(&mut self, board: &Board) {
        self.age = self.age % (u8::MAX >> 1) + 1;
        let game = u64::from(board.size().lines()) << 8 | board.rule() as u64;
        self.salt = game.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    pub(super) fn is_persistent(&self) -> bool {
        self.age > 0
    }

    fn slot(&self, key: u64) -> &Slot {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }

    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let key = key ^ self.salt;
        let found = self.slot(key).read();
        if found.key != key {
            return None;
        }
        Some(Entry { value: score::seen_from(found.entry.value, -ply), ..found.entry })
    }

    pub(super) fn store(&mut self, key: u64, ply: i32, entry: Entry) {
        self.stores += 1;
        let size = self.slots.len();
        if self.stores * 2 > size && size < MAX_ENTRIES && !self.is_persistent() {
            self.double();
        }
        let key = key ^ self.salt;
        let old = self.slot(key).read();
        let is_current = self.is_persistent() && old.age == self.age;
        if is_current && old.key != key && old.entry.depth >= entry.depth + DEPTH_MARGIN {
            return;
        }
        // The position may recur at another ply, so store a win's distance from it, not from the
        // root.
        let entry = Entry { value: score::seen_from(entry.value, ply), ..entry };
        self.slot(key).write(KeyedEntry { key, age: self.age, entry });
    }

    /// Doubles the table. Each entry is copied to both halves, since its key may now index either.
    fn double(&mut self) {
        let size = 2 * self.slots.len();
        self.slots = (0..size).map(|index| self.slot(index as u64).copy()).collect();
    }
}

#[test]
fn an_entry_that_two_threads_have_torn_is_not_found() {
    let entry = |value| Entry { value, bound: Bound::Lower, depth: 5 * PLY, best: None };
    let mut table = TranspositionTable::new();
    let mut other = TranspositionTable::new();
    table.store(7, 0, entry(-120));
    other.store(7, 0, entry(score::win_at(9)));
    assert_eq!(table.get(7, 0).map(|found| found.value), Some(-120));
    table.slot(7).fields.store(other.slot(7).fields.load(Ordering::Relaxed), Ordering::Relaxed);
    assert!(table.get(7, 0).is_none());
}
