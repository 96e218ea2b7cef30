//! Writing boards: several small ones in a transaction, or a large one in many.
//!
//! A board's head is written with its last part. Until then the database has the board as it was.

use std::collections::VecDeque;
use std::sync::Arc;

use gomoku_records::{NodeId, Tree};

use super::head::{Head, part_key, parts_from};
use crate::api::{Event, StoreEntry};
use crate::database::{Change, Collection, Id};

const BOARDS_A_TRANSACTION: usize = 50;
const BYTES_A_TRANSACTION: usize = 200_000;

#[derive(Clone, Debug)]
pub(crate) struct NewBoard {
    pub(crate) head: Head,
    pub(crate) tree: Arc<Tree>,
    pub(crate) arrival: Arrival,
}

/// How a board came to be written, which says what becomes of one like it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// It takes the place of the one with its id.
    Edited { session: Id },
    /// It is left out if any board has its tree, or the one with its id is newer.
    Imported,
    /// It is left out only if a board has its id.
    Migrated,
}

/// What has become of a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    /// The board that now has its tree, or a newer one.
    pub(crate) id: Id,
    pub(crate) is_new: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BoardWriter {
    queue: VecDeque<NewBoard>,
    /// How far the first board that is unfinished has come.
    progress: Option<PartialBoard>,
    /// The id of the transaction that the shell is working on.
    awaited: Option<u64>,
    /// The first boards of the queue, which that transaction finishes.
    finishing: Vec<Written>,
    /// The first of those, if earlier transactions have stored some of its parts.
    partly_stored: Option<PartialBoard>,
    /// Parts that belong to no board, and are still to be deleted.
    orphaned: Option<PartialBoard>,
}

#[derive(Clone, Debug)]
struct PartialBoard {
    number: u32,
    /// With the checksum and the count of the parts so far.
    head: Head,
    is_replacement: bool,
    next: NodeId,
}

impl BoardWriter {
    /// An edit takes the place of an earlier one to the same board that has yet to be begun.
    pub(crate) fn push(&mut self, board: NewBoard) {
        let begun = self.finishing.len() + usize::from(self.progress.is_some());
        let is_edit = matches!(board.arrival, Arrival::Edited { .. });
        match self.queue.iter_mut().skip(begun).find(|other| other.head.id == board.head.id) {
            Some(older) if is_edit => *older = board,
            _ => self.queue.push_back(board),
        }
    }

    /// The boards that the database does not have yet, in the order in which they came.
    pub(crate) fn unwritten(&self) -> impl DoubleEndedIterator<Item = &NewBoard> {
        self.queue.iter()
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.awaited.is_none() && self.orphaned.is_none()
    }

    /// Gives up those of the boards that no transaction is just finishing.
    pub(crate) fn cancel(&mut self, is_unwanted: impl Fn(Id) -> bool) {
        let mut rest = self.queue.split_off(self.finishing.len());
        if rest.front().is_some_and(|board| is_unwanted(board.head.id)) {
            self.orphaned = self.progress.take().or(self.orphaned.take());
        }
        rest.retain(|board| !is_unwanted(board.head.id));
        self.queue.append(&mut rest);
    }

    /// Returns the boards that have been finished, or a cause. After a failure it begins them anew.
    pub(crate) fn observe<'a>(
        &mut self,
        event: &'a Event,
    ) -> Option<Result<Vec<Written>, &'a str>> {
        let answer = event.answer_to(&mut self.awaited)?;
        let finished = std::mem::take(&mut self.finishing);
        match answer {
            Ok(_) => {
                self.queue.drain(..finished.len());
            }
            Err(cause) => {
                // Only a full disk is sure to have written nothing. After any other failure the head
                // may have been stored, so the parts that it needs must not be deleted.
                let partly_stored = self.partly_stored.take();
                let unfinished = if cause == "no-space" { partly_stored } else { None };
                let begun = self.progress.take();
                self.orphaned = unfinished.or(begun).or(self.orphaned.take());
            }
        }
        Some(answer.map(|_| finished))
    }

    /// Hands the collection, which must be ready, the next transaction.
    pub(crate) fn write_on(&mut self, boards: &mut Collection, last_id: &mut u64) {
        if self.awaited.is_some() || self.is_idle() {
            return;
        }
        let mut change = Change::default();
        self.partly_stored.clone_from(&self.progress);
        if let Some(PartialBoard { number, head, .. }) = self.orphaned.take() {
            change.deleted_parts.push(parts_from(number, head.place, 0));
        } else {
            self.fill(&mut change, boards);
        }
        *last_id += 1;
        self.awaited = Some(*last_id);
        boards.commit(*last_id, change);
    }

    fn fill(&mut self, change: &mut Change, boards: &mut Collection) {
        for board in self.queue.iter().take(BOARDS_A_TRANSACTION) {
            let bytes: usize = change.parts.iter().map(|part| part.bytes.len()).sum();
            // A second change to a board must see the head of the first.
            let is_again = self.finishing.iter().any(|written| written.id == board.head.id);
            if bytes >= BYTES_A_TRANSACTION || is_again {
                return;
            }
            let start = match self.progress.take() {
                Some(progress) => Start::Write(progress.into()),
                None => begin(board, boards),
            };
            let mut progress = match start {
                Start::Write(progress) => *progress,
                Start::AlreadyKept(id) => {
                    self.finishing.push(Written { id, is_new: false });
                    continue;
                }
            };
            if progress.add_part(&board.tree, change) {
                self.finishing.push(progress.finish(board.arrival, change, boards));
            } else {
                self.progress = Some(progress);
                return;
            }
        }
    }
}

enum Start {
    Write(Box<PartialBoard>),
    /// The board with this id makes it needless.
    AlreadyKept(Id),
}

/// Decides whether a board is new, replaces a kept one, or need not be written.
fn begin(board: &NewBoard, boards: &mut Collection) -> Start {
    let mut head = board.head.clone();
    let mut replaced_number = None;
    let mut replaced_head = None;
    while let Some(row) = boards.find(head.id) {
        let kept = Head::of(&row);
        let replaces = match (board.arrival, &kept) {
            (Arrival::Migrated, _) => return Start::AlreadyKept(head.id),
            (Arrival::Edited { .. }, _) => true,
            (Arrival::Imported, Some(ours)) if ours.is_newer_than(&head) => {
                return Start::AlreadyKept(head.id);
            }
            // An equal copy is written too, since the parts that are here may be damaged.
            (Arrival::Imported, Some(ours)) => {
                head.is_newer_than(ours) || head.checksum == ours.checksum
            }
            (Arrival::Imported, None) => false,
        };
        if replaces {
            replaced_number = Some(row.number);
            replaced_head = kept;
            break;
        }
        // Each has changes that the other lacks, so both are kept, and the new one gets another id.
        head.id = Id::derive(&[&head.id.0.to_le_bytes(), &head.checksum.to_le_bytes()]);
    }

    if let Arrival::Edited { session } = board.arrival {
        head.follow(replaced_head.as_ref(), session);
    } else if let Some(ours) = &replaced_head
        && !head.is_newer_than(ours)
    {
        head = ours.clone();
    }
    head.place = replaced_head.map_or(0, |ours| ours.place ^ 1);
    head.forget_parts();
    Start::Write(Box::new(PartialBoard {
        is_replacement: replaced_number.is_some(),
        number: replaced_number.unwrap_or_else(|| boards.take_number()),
        head,
        next: Tree::ROOT,
    }))
}

impl PartialBoard {
    /// Returns whether that was the last.
    fn add_part(&mut self, tree: &Tree, change: &mut Change) -> bool {
        let Self { number, head, .. } = self;
        if head.parts == 0 {
            // A write that was killed may have left some here.
            change.deleted_parts.push(parts_from(*number, head.place, 0));
        }
        let part = tree.stored_part(self.next);
        let key = part_key(*number, head.place, head.parts);
        head.count_part(&part.content);
        change.parts.push(StoreEntry { key, bytes: part.content });
        self.next = part.next.unwrap_or(Tree::ROOT);
        part.next.is_none()
    }

    fn finish(self, arrival: Arrival, change: &mut Change, boards: &Collection) -> Written {
        let Self { number, head, is_replacement, .. } = self;
        let added = change.records.iter().map(|(&number, record)| record.summary.row(number));
        let twin = boards.rows().chain(added).find(|row| head.has_tree_of(row)).map(|row| row.id);
        if let Some(id) = twin
            && arrival == Arrival::Imported
            && !is_replacement
        {
            change.parts.pop();
            change.deleted_parts.push(parts_from(number, head.place, 0));
            return Written { id, is_new: false };
        }
        change.deleted_parts.push(parts_from(number, head.place ^ 1, 0));
        change.records.insert(number, head.record());
        Written { id: head.id, is_new: twin != Some(head.id) }
    }
}

/// The change that deletes a board.
pub(crate) fn deletion(number: u32) -> Change {
    let deleted_parts = vec![parts_from(number, 0, 0), parts_from(number, 1, 0)];
    let mut change = Change { deleted_parts, ..Change::default() };
    change.deleted.insert(number);
    change
}
