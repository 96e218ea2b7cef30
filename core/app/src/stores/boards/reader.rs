//! Reading a board's tree.

use std::sync::Arc;

use gomoku_records::{Tree, TreeDecoder};

use super::head::{Head, parts_from};
use crate::api::{Effect, Event};
use crate::database::{Collection, Id};
use crate::runtime::Context;
use crate::saves::Damage;

/// They take some milliseconds to take in.
const PARTS_A_READ: u32 = 2;

/// Makes a tree of its parts, and holds it to its head.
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
    /// The one whose parts are being read.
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

    /// In percent, if it is so large that the user must wait.
    pub(crate) fn progress(&self) -> Option<u8> {
        let head = self.head.as_ref().filter(|head| head.parts > 2 * PARTS_A_READ)?;
        Some((100 * self.parts.parts.min(head.parts) / head.parts) as u8)
    }

    pub(crate) fn observe(&mut self, event: &Event) {
        match event.answer_to(&mut self.awaited) {
            Some(Ok([])) => self.failure = Some(Unopened::Damaged(Damage::Garbled)),
            // The index has no head for it, so its record was read only to learn what is wrong.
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

    /// Reads on, and returns the board once that has ended.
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
        // A restore may put a newer copy in its place at any moment.
        if head != self.head {
            *self = Self { head, ..Self::new(self.id) };
        }
        if let Some(failure) = self.failure.take() {
            return Some(Err(failure));
        }
        let id = cx.next_id();
        cx.effects.push(match &self.head {
            // Only the record itself can say whether it is damaged, or from a newer version.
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
