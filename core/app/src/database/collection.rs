//! The records of one kind, and their index.
//!
//! The index is read when it is first needed, and then stays in memory. Each index page is written
//! in the same transaction as its records, so a stored page is never out of date. A page that is
//! missing or damaged is rebuilt from the records.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use super::id::Id;
use super::keys::{key, number_of, ranges};
use super::page::{IndexPage, IndexRow, Summary};
use crate::api::{Effect, Event, KeyRange, StoreEntry, Transaction};

/// How many index pages to read in one transaction. Each takes a few milliseconds to decode.
const PAGES_A_READ: u32 = 16;
const RECORDS_A_READ: u32 = 200;

#[derive(Debug)]
pub(crate) struct Kind {
    /// The key prefix of this kind's records. `index_name` is the key prefix of its index pages.
    pub(crate) name: &'static str,
    pub(crate) index_name: &'static str,
    pub(crate) records_a_page: u32,
    pub(crate) summarise: fn(&[u8]) -> Summary,
}

#[derive(Clone, Debug)]
pub(crate) struct NewRecord {
    pub(crate) summary: Summary,
    pub(crate) bytes: Vec<u8>,
}

/// What one transaction does to a collection.
#[derive(Clone, Debug, Default)]
pub(crate) struct Change {
    /// The records to write, by number. Each replaces any stored record with the same number.
    pub(crate) records: BTreeMap<u32, NewRecord>,
    pub(crate) deleted: BTreeSet<u32>,
    /// Extra entries to write, for records that are too large for one value and are stored in
    /// parts.
    pub(crate) parts: Vec<StoreEntry>,
    pub(crate) deleted_parts: Vec<KeyRange>,
}

#[derive(Clone, Debug)]
pub(crate) struct Collection {
    kind: &'static Kind,
    stage: IndexState,
    pages: BTreeMap<u32, Arc<IndexPage>>,
    /// The numbers of the index pages that are in memory but not yet written to the database.
    unsaved_pages: BTreeSet<u32>,
    /// The numbers of unreadable records whose index rows have yet to be marked as unreadable.
    damaged: Vec<u32>,
    next_number: u32,
    /// The changes that are waiting to be written, each with the id of its transaction.
    queue: VecDeque<(u64, Arc<Change>)>,
    /// The id of the transaction that the shell is working on. There is one at a time.
    awaited: Option<u64>,
    /// The changed index pages, which are applied to `pages` if the `awaited` transaction succeeds.
    next_pages: BTreeMap<u32, Arc<IndexPage>>,
    is_deleting: bool,
    revision: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum IndexState {
    Unwanted,
    ReadingIndex {
        next_page: u32,
    },
    /// Scanning the records for any that are missing from the index.
    ReadingRecords {
        next_number: u32,
    },
    Ready,
    Failed {
        cause: String,
    },
}

impl Collection {
    pub(crate) fn new(kind: &'static Kind) -> Self {
        Self {
            kind,
            stage: IndexState::Unwanted,
            pages: BTreeMap::new(),
            unsaved_pages: BTreeSet::new(),
            damaged: Vec::new(),
            next_number: 0,
            queue: VecDeque::new(),
            awaited: None,
            next_pages: BTreeMap::new(),
            is_deleting: false,
            revision: 0,
        }
    }

    /// Starts loading the index if necessary. Returns whether it is loaded, or why it can't be
    /// read.
    pub(crate) fn load(&mut self) -> Result<bool, String> {
        if self.stage == IndexState::Unwanted {
            self.stage = IndexState::ReadingIndex { next_page: 0 };
        }
        match self.failure() {
            Some(cause) => Err(cause.into()),
            None => Ok(self.is_ready()),
        }
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.stage == IndexState::Ready
    }

    /// Whether every change passed to `commit` has been written and applied to the index.
    pub(crate) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.next_pages.is_empty()
    }

    pub(crate) fn failure(&self) -> Option<&str> {
        if let IndexState::Failed { cause } = &self.stage { Some(cause) } else { None }
    }

    /// A counter that increases whenever the index rows change.
    pub(crate) fn revision(&self) -> u64 {
        self.revision
    }

    pub(crate) fn len(&self) -> usize {
        self.pages().map(IndexPage::len).sum()
    }

    pub(crate) fn pages(&self) -> impl Iterator<Item = &IndexPage> {
        self.pages.values().map(Arc::as_ref)
    }

    /// The first page with this number or a higher one, and its number.
    pub(crate) fn page_from(&self, number: u32) -> Option<(u32, &IndexPage)> {
        self.pages.range(number..).next().map(|(&number, page)| (number, &**page))
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = IndexRow<'_>> {
        self.pages().flat_map(IndexPage::rows)
    }

    pub(crate) fn row(&self, number: u32) -> Option<IndexRow<'_>> {
        self.pages.get(&self.page_of(number))?.rows().find(|row| row.number == number)
    }

    pub(crate) fn find(&self, id: Id) -> Option<IndexRow<'_>> {
        self.rows().find(|row| row.id == id)
    }

    /// The record numbers of `rows`, newest first.
    pub(crate) fn newest_first<'a>(rows: impl Iterator<Item = IndexRow<'a>>) -> Arc<[u32]> {
        let mut order = Vec::from_iter(rows.map(|row| Reverse((row.time_ms, row.number))));
        order.sort_unstable();
        order.into_iter().map(|Reverse((_, number))| number).collect()
    }

    /// Allocates a number for a new record. The collection must be [ready](Self::is_ready).
    pub(crate) fn take_number(&mut self) -> u32 {
        self.next_number += 1;
        self.next_number - 1
    }

    /// Queues a change as the transaction with this `id`. The collection must be ready.
    pub(crate) fn commit(&mut self, id: u64, change: Change) {
        self.queue.push_back((id, change.into()));
    }

    pub(crate) fn add(&mut self, id: u64, records: Vec<NewRecord>) {
        let mut change = Change::default();
        for record in records {
            change.records.insert(self.take_number(), record);
        }
        self.commit(id, change);
    }

    /// Marks a record as unreadable in the index. The record keeps its position in lists.
    pub(crate) fn note_damage(&mut self, number: u32) {
        self.damaged.push(number);
        self.mark_damaged();
    }

    /// Marks the index rows of the `damaged` records as unreadable. Does nothing during a write,
    /// since that transaction's pages would overwrite the marks.
    fn mark_damaged(&mut self) {
        while self.next_pages.is_empty()
            && let Some(number) = self.damaged.pop()
        {
            let Some(row) = self.row(number).filter(|row| !row.details.is_empty()) else {
                continue;
            };
            let unreadable = Summary::of_unreadable(&row.id.0.to_le_bytes());
            let summary = Summary { time_ms: row.time_ms, ..unreadable };
            self.index_rows(&[summary.row(number)]);
        }
    }

    /// The effect that reads these records. Its result has those that exist, in order of number.
    pub(crate) fn read(&self, id: u64, numbers: &[u32]) -> Effect {
        Effect::read(id, ranges(self.kind.name, numbers), numbers.len() as u32)
    }

    /// The next transaction to run, if any. `last_id` is the counter from which new ids are taken.
    pub(crate) fn next_effect(&mut self, last_id: &mut u64) -> Option<Effect> {
        if self.awaited.is_some() {
            return None;
        }
        let Kind { name, index_name, .. } = self.kind;
        let id = *last_id + 1;
        let effect = match self.stage {
            IndexState::ReadingIndex { next_page } => {
                Effect::read(id, vec![KeyRange::of(index_name, next_page, u32::MAX)], PAGES_A_READ)
            }
            IndexState::ReadingRecords { next_number } => {
                let first = self.first_unindexed(next_number);
                Effect::read(id, vec![KeyRange::of(name, first, u32::MAX)], RECORDS_A_READ)
            }
            IndexState::Unwanted | IndexState::Failed { .. } => return None,
            IndexState::Ready => match self.unsaved_pages.pop_first() {
                Some(number) => {
                    let puts = Vec::from_iter(self.page_entry(number, &self.pages));
                    Effect::Transact { transaction: Transaction { id, puts, ..Default::default() } }
                }
                None => {
                    let (id, change) = self.queue.pop_front()?;
                    self.awaited = Some(id);
                    let transaction = self.begin(id, Arc::unwrap_or_clone(change));
                    return Some(Effect::Transact { transaction });
                }
            },
        };
        *last_id = id;
        self.awaited = Some(id);
        Some(effect)
    }

    fn page_of(&self, number: u32) -> u32 {
        number / self.kind.records_a_page
    }

    fn is_indexed(&self, number: u32) -> bool {
        let page = self.page_of(number);
        self.pages.contains_key(&page) && !self.unsaved_pages.contains(&page)
    }

    fn first_unindexed(&self, mut number: u32) -> u32 {
        while self.is_indexed(number) && number < u32::MAX {
            number = (self.page_of(number) + 1).saturating_mul(self.kind.records_a_page);
        }
        number
    }

    fn page_entry(&self, number: u32, pages: &BTreeMap<u32, Arc<IndexPage>>) -> Option<StoreEntry> {
        let bytes = pages.get(&number)?.write();
        Some(StoreEntry { key: key(self.kind.index_name, number), bytes })
    }

    fn begin(&mut self, id: u64, change: Change) -> Transaction {
        let added = change.records.iter().map(|(&number, record)| record.summary.row(number));
        self.next_pages = self.changed_pages(&Vec::from_iter(added), &change.deleted);
        self.is_deleting = !change.deleted.is_empty();
        let pages = Vec::from_iter(self.next_pages.keys().copied());
        let mut transaction = Transaction {
            id,
            deletes: change.deleted_parts,
            puts: change.parts,
            ..Default::default()
        };
        if self.is_deleting {
            // Deleting must work on a full disk, where any write would fail. So delete the affected
            // index pages too, and write their new versions in later transactions.
            transaction.deletes.extend(ranges(self.kind.name, &Vec::from_iter(change.deleted)));
            transaction.deletes.extend(ranges(self.kind.index_name, &pages));
        } else {
            let entries = pages.iter().filter_map(|&page| self.page_entry(page, &self.next_pages));
            transaction.puts.extend(entries);
        }
        for (number, NewRecord { bytes, .. }) in change.records {
            transaction.puts.push(StoreEntry { key: key(self.kind.name, number), bytes });
        }
        transaction
    }

    fn changed_pages(
        &self,
        added: &[IndexRow],
        deleted: &BTreeSet<u32>,
    ) -> BTreeMap<u32, Arc<IndexPage>> {
        let mut pages = BTreeMap::new();
        let numbers = added.iter().map(|row| &row.number).chain(deleted);
        for page in numbers.map(|&number| self.page_of(number)) {
            pages.entry(page).or_insert_with(|| self.changed_page(page, added, deleted).into());
        }
        pages
    }

    fn changed_page(&self, page: u32, added: &[IndexRow], deleted: &BTreeSet<u32>) -> IndexPage {
        let old = self.pages.get(&page).into_iter().flat_map(|page| page.rows());
        let kept = old.filter(|row| !deleted.contains(&row.number));
        let new = added.iter().copied().filter(|row| self.page_of(row.number) == page);
        // A new row takes the place of an old one with its number.
        let mut places = vec![None; self.kind.records_a_page as usize];
        for row in kept.chain(new) {
            places[(row.number % self.kind.records_a_page) as usize] = Some(row);
        }
        IndexPage::of(places.into_iter().flatten())
    }

    pub(crate) fn observe(&mut self, event: &Event) {
        if event.is_by_user() && self.failure().is_some() {
            self.start_over();
        }
        let answer = event.answer_to(&mut self.awaited);
        if matches!(event, Event::TransactionFailed { cause, .. } if cause == "damaged") {
            self.start_over();
            return;
        }
        match (answer, &self.stage) {
            (Some(Ok(entries)), IndexState::ReadingIndex { .. }) => self.take_pages(entries),
            (Some(Ok(entries)), IndexState::ReadingRecords { .. }) => self.take_records(entries),
            (Some(Ok(_)), IndexState::Ready) => {
                let pages = std::mem::take(&mut self.next_pages);
                self.replace_pages(pages, self.is_deleting);
            }
            // Only a full disk is sure to have written nothing. After other failures, reload the
            // index.
            (Some(Err(cause)), IndexState::Ready)
                if cause != "no-space" && !self.next_pages.is_empty() =>
            {
                self.start_over();
            }
            (Some(Err(_)), IndexState::Ready) => self.next_pages.clear(),
            (Some(Err(_)), IndexState::ReadingIndex { .. }) => {
                self.stage = IndexState::ReadingRecords { next_number: 0 };
            }
            (Some(Err(cause)), _) => self.stage = IndexState::Failed { cause: cause.into() },
            _ => {}
        }
        self.mark_damaged();
    }

    /// Reads the index again. `next_number` is kept, because queued changes use the numbers below it.
    fn start_over(&mut self) {
        *self = Self {
            stage: IndexState::ReadingIndex { next_page: 0 },
            queue: std::mem::take(&mut self.queue),
            next_number: self.next_number,
            revision: self.revision + 1,
            ..Self::new(self.kind)
        };
    }

    fn take_pages(&mut self, entries: &[StoreEntry]) {
        for StoreEntry { key, bytes } in entries {
            if let (Some(number), Some(page)) = (number_of(key), IndexPage::read(bytes)) {
                self.pages.insert(number, page.into());
            }
        }
        self.stage = match next_to_read(entries, PAGES_A_READ) {
            Some(next_page) => IndexState::ReadingIndex { next_page },
            None => IndexState::ReadingRecords { next_number: 0 },
        };
    }

    fn take_records(&mut self, entries: &[StoreEntry]) {
        let mut summaries = Vec::new();
        for StoreEntry { key, bytes } in entries {
            if let Some(number) = number_of(key).filter(|&number| !self.is_indexed(number)) {
                summaries.push((number, (self.kind.summarise)(bytes)));
            }
        }
        let added = Vec::from_iter(summaries.iter().map(|(number, summary)| summary.row(*number)));
        self.index_rows(&added);
        if let Some(next_number) = next_to_read(entries, RECORDS_A_READ) {
            self.stage = IndexState::ReadingRecords { next_number };
            return;
        }
        let last = self.pages.values().next_back().and_then(|page| page.rows().last());
        self.next_number = self.next_number.max(last.map_or(0, |row| row.number + 1));
        self.stage = IndexState::Ready;
        self.revision += 1;
    }

    /// Puts rows into the index in memory. Their pages are written later.
    fn index_rows(&mut self, rows: &[IndexRow]) {
        let pages = self.changed_pages(rows, &BTreeSet::new());
        let are_unsaved = true;
        self.replace_pages(pages, are_unsaved);
    }

    fn replace_pages(&mut self, pages: BTreeMap<u32, Arc<IndexPage>>, are_unsaved: bool) {
        for (number, page) in pages {
            self.revision += 1;
            if page.len() == 0 {
                self.pages.remove(&number);
                continue;
            }
            self.pages.insert(number, page);
            if are_unsaved {
                self.unsaved_pages.insert(number);
            }
        }
    }
}

/// The number at which the next read starts, or `None` if this read returned fewer than `limit`
/// entries and so reached the end.
fn next_to_read(entries: &[StoreEntry], limit: u32) -> Option<u32> {
    if entries.len() as u32 != limit {
        return None;
    }
    number_of(&entries.last()?.key)?.checked_add(1)
}
