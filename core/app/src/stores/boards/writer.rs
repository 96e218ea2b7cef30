//! Writing boards: several small ones in a transaction, or a large one in many.
//!
//! A board's head is written in the same transaction as its last part. Until then, the database
//! still holds the previous version of the board.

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

/// Where a board to be written came from. This decides what happens if a similar board is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// The user edited the board. It replaces the stored board with the same id.
    Edited { session: Id },
    /// The board came from an import or a backup. It is skipped if another board has the same tree,
    /// or if the stored board with its id is newer.
    Imported,
    /// The board came from the old file format. It is skipped only if its id is already stored.
    Migrated,
}

/// The outcome of writing one board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Written {
    /// The id of the stored board that now holds this tree, or a newer version of it.
    pub(crate) id: Id,
    pub(crate) is_new: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BoardWriter {
    queue: VecDeque<NewBoard>,
    /// The state of the board that is partly written, if there is one.
    progress: Option<PartialBoard>,
    /// The id of the transaction that the shell is working on.
    awaited: Option<u64>,
    /// The outcomes for the boards at the front of the queue that the `awaited` transaction
    /// completes.
    finishing: Vec<Written>,
    /// The first board of `finishing`, if earlier transactions stored some of its parts.
    partly_stored: Option<PartialBoard>,
    /// A cancelled or failed write, whose stored parts have yet to be deleted.
    orphaned: Option<PartialBoard>,
}

#[derive(Clone, Debug)]
struct PartialBoard {
    number: u32,
    /// The board's head. Its checksum and part count cover only the parts written so far.
    head: Head,
    is_replacement: bool,
    next: NodeId,
}

impl BoardWriter {
    /// Queues a board. An edit replaces a queued version of the same board whose write has not
    /// started.
    pub(crate) fn push(&mut self, board: NewBoard) {
        let begun = self.finishing.len() + usize::from(self.progress.is_some());
        let is_edit = matches!(board.arrival, Arrival::Edited { .. });
        match self.queue.iter_mut().skip(begun).find(|other| other.head.id == board.head.id) {
            Some(older) if is_edit => *older = board,
            _ => self.queue.push_back(board),
        }
    }

    /// The boards that have not been written to the database yet, oldest first.
    pub(crate) fn unwritten(&self) -> impl DoubleEndedIterator<Item = &NewBoard> {
        self.queue.iter()
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.awaited.is_none() && self.orphaned.is_none()
    }

    /// Removes the unwanted boards from the queue, except those that the current transaction
    /// completes.
    pub(crate) fn cancel(&mut self, is_unwanted: impl Fn(Id) -> bool) {
        let mut rest = self.queue.split_off(self.finishing.len());
        if rest.front().is_some_and(|board| is_unwanted(board.head.id)) {
            self.orphaned = self.progress.take().or(self.orphaned.take());
        }
        rest.retain(|board| !is_unwanted(board.head.id));
        self.queue.append(&mut rest);
    }

    /// Handles the result of the current transaction. Returns the boards that it completed, or the
    /// cause of its failure. After a failure, those boards are written again from their first part.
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

    /// Queues the next transaction on `boards`, whose index must already be loaded.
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
            // A second edit of a board waits for the next transaction, since it needs the first
            // edit's head to be stored.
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
    /// No write is needed, because the stored board with this id is the same or newer.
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
            // Rewrite an identical copy too, since the stored parts may be damaged.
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
        // Each copy has changes that the other lacks, so keep both and give the new one another id.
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
    /// Adds the tree's next part to `change`. Returns whether it was the last part.
    fn add_part(&mut self, tree: &Tree, change: &mut Change) -> bool {
        let Self { number, head, .. } = self;
        if head.parts == 0 {
            // Delete any parts that an interrupted write left under these keys.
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
