//! Reading an analysis board's tree of moves from the database.

use std::sync::Arc;

use gomoku_records::{Tree, TreeDecoder};

use super::head::{Head, parts_from};
use crate::api::{Effect, Event};
use crate::database::{Collection, Id};
use crate::runtime::Context;
use crate::saves::Damage;

/// How many parts of a tree to read in one transaction. Decoding this many takes a few
/// milliseconds.
const PARTS_A_READ: u32 = 2;

/// Rebuilds a tree from its stored parts, and verifies them against the checksum in the board's
/// head.
#[derive(Clone, Debug, Default)]
pub(crate) struct PartsDecoder {
    decoder: TreeDecoder,
    checksum: crc32fast::Hasher,
    parts: u32,
    is_damaged: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct BoardReader {
    pub(crate) id: Id,
    /// The head of the version of the board whose parts are being read.
    head: Option<Head>,
    parts: PartsDecoder,
    awaited: Option<u64>,
    failure: Option<Unopened>,
}

#[derive(Clone, Debug)]
pub(crate) enum Unopened {
    Missing,
    Damaged(Damage),
    Unreachable(String),
}

impl PartsDecoder {
    pub(crate) fn push(&mut self, part: &[u8]) {
        self.parts += 1;
        self.checksum.update(part);
        self.is_damaged = self.is_damaged || self.decoder.push(part).is_none();
    }

    pub(crate) fn finish(self, head: &Head) -> Result<Arc<Tree>, Damage> {
        let is_whole = !self.is_damaged && self.checksum.finalize() == head.checksum;
        match self.decoder.finish() {
            Some(tree) if is_whole => Ok(tree.into()),
            _ => Err(Damage::Garbled),
        }
    }
}

impl BoardReader {
    pub(crate) fn new(id: Id) -> Self {
        Self { id, head: None, parts: PartsDecoder::default(), awaited: None, failure: None }
    }

    /// The percentage read so far, or `None` unless the board is large enough to make the user
    /// wait.
    pub(crate) fn progress(&self) -> Option<u8> {
        let head = self.head.as_ref().filter(|head| head.parts > 2 * PARTS_A_READ)?;
        Some((100 * self.parts.parts.min(head.parts) / head.parts) as u8)
    }

    pub(crate) fn observe(&mut self, event: &Event) {
        match event.answer_to(&mut self.awaited) {
            Some(Ok([])) => self.failure = Some(Unopened::Damaged(Damage::Garbled)),
            // The index has no head for this board, so its record was read only to find out why.
            Some(Ok([entry])) if self.head.is_none() => {
                let damage = Head::read(&entry.bytes).err().unwrap_or(Damage::Garbled);
                self.failure = Some(Unopened::Damaged(damage));
            }
            Some(Ok(parts)) => {
                for part in parts {
                    self.parts.push(&part.bytes);
                }
            }
            Some(Err(cause)) => self.failure = Some(Unopened::Unreachable(cause.into())),
            None => {}
        }
    }

    /// Requests the board's next parts. Returns the board or the failure once reading has ended.
    pub(crate) fn read_on(
        &mut self,
        boards: &mut Collection,
        cx: &mut Context,
    ) -> Option<Result<(Head, Arc<Tree>), Unopened>> {
        match boards.load() {
            Err(cause) => return Some(Err(Unopened::Unreachable(cause))),
            Ok(is_ready) if !is_ready || self.awaited.is_some() => return None,
            Ok(_) => {}
        }
        let Some(row) = boards.find(self.id) else { return Some(Err(Unopened::Missing)) };
        let head = Head::of(&row);
        // Start again if the board has changed: restoring a backup may replace it at any moment.
        if head != self.head {
            *self = Self { head, ..Self::new(self.id) };
        }
        if let Some(failure) = self.failure.take() {
            return Some(Err(failure));
        }
        let id = cx.next_id();
        cx.effects.push(match &self.head {
            // The index has no head, so read the record to see if it is damaged or from a newer
            // app.
            None => boards.read(id, &[row.number]),
            Some(head) if self.parts.parts < head.parts => {
                let rest = parts_from(row.number, head.place, self.parts.parts);
                Effect::read(id, vec![rest], PARTS_A_READ)
            }
            Some(head) => {
                let tree = std::mem::take(&mut self.parts).finish(head);
                return Some(tree.map(|tree| (head.clone(), tree)).map_err(Unopened::Damaged));
            }
        });
        self.awaited = Some(id);
        None
    }
}
