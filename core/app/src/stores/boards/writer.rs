//! Writing boards: several small ones in a transaction, or a large one in many.
//!
//! A board's head is written with its last part. Until then the store has the board as it was.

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
    progress: Option<Progress>,
    out: Option<u64>,
    /// The first boards of the queue, which that transaction finishes.
    finishing: Vec<Written>,
    /// The first of those, if earlier transactions have stored some of its parts.
    resumed: Option<Progress>,
    /// Parts that belong to no board, and are still to be deleted.
    litter: Option<Progress>,
}

#[derive(Clone, Debug)]
struct Progress {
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

    /// The boards that the store does not have yet, in the order in which they came.
    pub(crate) fn unwritten(&self) -> impl DoubleEndedIterator<Item = &NewBoard> {
        self.queue.iter()
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.out.is_none() && self.litter.is_none()
    }

    /// Gives up those of the boards that no transaction is just finishing.
    pub(crate) fn cancel(&mut self, is_unwanted: impl Fn(Id) -> bool) {
        let mut rest = self.queue.split_off(self.finishing.len());
        if rest.front().is_some_and(|board| is_unwanted(board.head.id)) {
            self.litter = self.progress.take().or(self.litter.take());
        }
        rest.retain(|board| !is_unwanted(board.head.id));
        self.queue.append(&mut rest);
    }

    /// Returns the boards that have been finished, or a cause. After a failure it begins them anew.
    pub(crate) fn observe<'a>(
        &mut self,
        event: &'a Event,
    ) -> Option<Result<Vec<Written>, &'a str>> {
        let answer = event.answer_to(&mut self.out)?;
        let finished = std::mem::take(&mut self.finishing);
        match answer {
            Ok(_) => drop(self.queue.drain(..finished.len())),
            Err(cause) => {
                // After any other failure the head may have been stored, and then needs its parts.
                let resumed = self.resumed.take();
                let unfinished = if cause == "no-space" { resumed } else { None };
                let begun = self.progress.take();
                self.litter = unfinished.or(begun).or(self.litter.take());
            }
        }
        Some(answer.map(|_| finished))
    }

    /// Hands the collection, which must be ready, the next transaction.
    pub(crate) fn write_on(&mut self, boards: &mut Collection, last_id: &mut u64) {
        if self.out.is_some() || self.is_idle() {
            return;
        }
        let mut change = Change::default();
        self.resumed.clone_from(&self.progress);
        if let Some(Progress { number, head, .. }) = self.litter.take() {
            change.deleted_parts.push(parts_from(number, head.place, 0));
        } else {
            self.fill(&mut change, boards);
        }
        *last_id += 1;
        self.out = Some(*last_id);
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
            let mut progress = match self.progress.take().map_or_else(|| begin(board, boards), Ok) {
                Ok(progress) => progress,
                Err(id) => {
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

/// Finds a board its place, or else returns the id of the board that makes it needless.
fn begin(board: &NewBoard, boards: &mut Collection) -> Result<Progress, Id> {
    let mut head = board.head.clone();
    let replaced = loop {
        let Some(row) = boards.find(head.id) else { break None };
        let kept = Head::of(&row);
        match (board.arrival, &kept) {
            (Arrival::Migrated, _) => return Err(head.id),
            (Arrival::Edited { .. }, _) => break Some((row.number, kept)),
            (Arrival::Imported, Some(ours)) if ours.is_newer_than(&head) => return Err(head.id),
            // An equal copy is written too, since the parts that are here may be damaged.
            (Arrival::Imported, Some(ours))
                if head.is_newer_than(ours) || head.checksum == ours.checksum =>
            {
                break Some((row.number, kept));
            }
            // Each has changes that the other lacks, so both are kept.
            (Arrival::Imported, _) => {
                head.id = Id::derive(&[&head.id.0.to_le_bytes(), &head.checksum.to_le_bytes()]);
            }
        }
    };
    let before = replaced.as_ref().and_then(|(_, kept)| kept.as_ref());
    if let Arrival::Edited { session } = board.arrival {
        head.follow(before, session);
    } else if let Some(ours) = before.filter(|ours| !head.is_newer_than(ours)) {
        head = ours.clone();
    }
    head.place = before.map_or(0, |ours| ours.place ^ 1);
    head.forget_parts();
    Ok(Progress {
        is_replacement: replaced.is_some(),
        number: replaced.map_or_else(|| boards.take_number(), |(number, _)| number),
        head,
        next: Tree::ROOT,
    })
}

impl Progress {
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
