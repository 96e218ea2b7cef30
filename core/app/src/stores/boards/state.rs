//! The saved analysis boards, and the user's edits and deletions that have yet to be written.

use std::sync::Arc;

use gomoku_records::Tree;

use super::bookmark::Bookmark;
use super::head::{BOARDS, Head};
use super::writer::{Arrival, BoardWriter, NewBoard, deletion};
use crate::api::Event;
use crate::database::{Collection, Id};
use crate::runtime::Context;
use crate::texts::text;

#[derive(Clone, Debug)]
pub(crate) struct Boards {
    pub(crate) collection: Collection,
    pub(crate) bookmark: Bookmark,
    writer: BoardWriter,
    /// The boards to delete. Each is deleted once no write of that board is in progress.
    unwanted: Vec<Id>,
    deleting: Option<u64>,
    /// A write has failed, and is tried again after the user's next action.
    is_stalled: bool,
    has_warned: bool,
}

impl Default for Boards {
    fn default() -> Self {
        Self {
            collection: Collection::new(&BOARDS),
            bookmark: Bookmark::default(),
            writer: BoardWriter::default(),
            unwanted: Vec::new(),
            deleting: None,
            is_stalled: false,
            has_warned: false,
        }
    }
}

impl Boards {
    pub(crate) fn has(&self, id: Id) -> bool {
        self.unwritten(id).is_some() || self.collection.find(id).is_some()
    }

    /// The edited boards that have not been written to the database yet, oldest first.
    pub(crate) fn all_unwritten(&self) -> impl Iterator<Item = &NewBoard> {
        self.writer.unwritten()
    }

    /// A board's newest change, if the database does not have it yet.
    pub(crate) fn unwritten(&self, id: Id) -> Option<&NewBoard> {
        self.writer.unwritten().rfind(|board| board.head.id == id)
    }

    pub(crate) fn save(&mut self, id: Id, tree: Arc<Tree>, cx: &Context) {
        let arrival = Arrival::Edited { session: Id(cx.seed) };
        self.writer.push(NewBoard { head: Head::new(id, &tree, cx.now), tree, arrival });
    }

    pub(crate) fn delete(&mut self, id: Id) {
        self.unwanted.push(id);
    }

    pub(crate) fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.collection.observe(event);
        self.is_stalled &= !event.is_by_user();
        match self.writer.observe(event) {
            Some(Ok(written)) => self.has_warned &= written.is_empty(),
            Some(Err(cause)) => self.fail(cause, cx),
            None => {}
        }
        if let Some(Err(cause)) = event.answer_to(&mut self.deleting) {
            cx.dialogs.alert(text("alert-undeleted").cause(cause));
        }
    }

    pub(crate) fn reconcile(&mut self, cx: &mut Context) {
        if !cx.files.is_in_use() {
            return;
        }
        self.writer.cancel(|id| self.unwanted.contains(&id));
        let may_write = !self.writer.is_idle() && !self.is_stalled;
        if !may_write && self.unwanted.is_empty() {
            return;
        }
        match self.collection.load() {
            Ok(true) => {}
            Ok(false) => return,
            Err(cause) => return self.fail(&cause, cx),
        }
        if let Some(&id) = self.unwanted.last()
            && self.deleting.is_none()
            && self.unwritten(id).is_none()
        {
            self.unwanted.pop();
            if let Some(row) = self.collection.find(id) {
                let change = deletion(row.number);
                self.collection.commit(*self.deleting.insert(cx.next_id()), change);
            }
        }
        if may_write {
            self.writer.write_on(&mut self.collection, cx.ids());
        }
    }

    pub(crate) fn schedule(&mut self, cx: &mut Context) {
        let work = self.collection.next_effect(cx.ids());
        cx.effects.extend(work);
    }

    fn fail(&mut self, cause: &str, cx: &mut Context) {
        self.is_stalled = true;
        if !std::mem::replace(&mut self.has_warned, true) {
            cx.dialogs.alert(text("alert-unsaved").with("slot", "analysis").cause(cause));
        }
    }
}
