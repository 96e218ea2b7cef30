//! The transposition table: what the search has learnt about positions that it may meet again.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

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

/// An entry as two words: its fields, and those mixed with the whole key. So in practice no position
/// borrows another's proof, even if two threads have each written one word.
#[derive(Default)]
struct Slot([AtomicU64; 2]);

#[derive(Clone, Copy)]
struct Record {
    key: u64,
    age: u8,
    entry: Entry,
}

/// A clone shares the entries.
#[derive(Clone)]
pub(super) struct TranspositionTable {
    slots: Arc<[Slot]>,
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

impl Slot {
    fn read(&self) -> Record {
        let [mixed, fields] = self.0.each_ref().map(|word| word.load(Ordering::Relaxed));
        let [value, depth, best, rest] = [0, 16, 32, 48].map(|shift| (fields >> shift) as i16);
        let entry = Entry {
            value: value.into(),
            depth: depth.into(),
            best: (best > 0).then(|| Spot::from_index(best as usize - 1)),
            bound: [Bound::Upper, Bound::Lower, Bound::Exact, Bound::Upper][rest as usize % 4],
        };
        Record { key: mixed ^ fields, age: (rest >> 8) as u8, entry }
    }

    fn write(&self, Record { key, age, entry }: Record) {
        let best = entry.best.map_or(0, |spot| spot.index() as i32 + 1);
        let parts = [entry.value, entry.depth, best, i32::from(age) << 8 | entry.bound as i32];
        let fields = parts.iter().rfold(0, |all, &part| all << 16 | u64::from(part as u16));
        self.0[0].store(key ^ fields, Ordering::Relaxed);
        self.0[1].store(fields, Ordering::Relaxed);
    }

    fn copy(&self) -> Self {
        Self(self.0.each_ref().map(|word| word.load(Ordering::Relaxed).into()))
    }
}

impl TranspositionTable {
    pub(super) fn new() -> Self {
        Self::of(FIRST_ENTRIES)
    }

    /// A table to keep from one search to the next. It never grows.
    pub(super) fn kept(max_bytes: usize) -> Self {
        Self::of(1 << (max_bytes / size_of::<Slot>()).clamp(FIRST_ENTRIES, MAX_ENTRIES).ilog2())
    }

    fn of(entries: usize) -> Self {
        Self { slots: (0..entries).map(|_| Slot::default()).collect(), stores: 0, age: 0, salt: 0 }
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

    fn slot(&self, key: u64) -> &Slot {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }

    pub(super) fn get(&self, key: u64, ply: i32) -> Option<Entry> {
        let Record { key: found, entry, .. } = self.slot(key ^ self.salt).read();
        (found == key ^ self.salt)
            .then(|| Entry { value: score::seen_from(entry.value, -ply), ..entry })
    }

    pub(super) fn store(&mut self, key: u64, ply: i32, entry: Entry) {
        self.stores += 1;
        let size = self.slots.len();
        if self.stores * 2 > size && size < MAX_ENTRIES && !self.is_kept() {
            // One more bit of the key now counts, so each entry belongs in one half or the other.
            self.slots = (0..2 * size).map(|index| self.slot(index as u64).copy()).collect();
        }
        let key = key ^ self.salt;
        let old = self.slot(key).read();
        let is_fresh = self.is_kept() && old.age == self.age;
        if is_fresh && old.key != key && old.entry.depth >= entry.depth + DEPTH_MARGIN {
            return;
        }
        let entry = Entry { value: score::seen_from(entry.value, ply), ..entry };
        self.slot(key).write(Record { key, age: self.age, entry });
    }
}

#[test]
fn an_entry_that_two_threads_have_torn_is_not_found() {
    let entry = |value| Entry { value, bound: Bound::Lower, depth: 5 * PLY, best: None };
    let (mut table, mut other) = (TranspositionTable::new(), TranspositionTable::new());
    table.store(7, 0, entry(-120));
    other.store(7, 0, entry(score::win_at(9)));
    assert_eq!(table.get(7, 0).map(|found| found.value), Some(-120));
    table.slot(7).0[1].store(other.slot(7).0[1].load(Ordering::Relaxed), Ordering::Relaxed);
    assert!(table.get(7, 0).is_none());
}
