//! The boards that are kept, and the user's changes on their way to them.

use std::sync::Arc;

use gomoku_records::Tree;

use crate::api::Event;
use crate::boards::{Arrival, BOARDS, BoardWriter, Head, NewBoard, deletion};
use crate::runtime::Context;
use crate::store::{Collection, Id};
use crate::texts::text;

#[derive(Clone, Debug)]
pub(super) struct Kept {
    pub(super) boards: Collection,
    pub(super) writer: BoardWriter,
    /// Each is deleted once no write of it is out.
    unwanted: Vec<Id>,
    deleting: Option<u64>,
    /// A write has failed, and is tried again after the user's next action.
    is_stalled: bool,
    has_warned: bool,
}

impl Default for Kept {
    fn default() -> Self {
        Self {
            boards: Collection::new(&BOARDS),
            writer: BoardWriter::default(),
            unwanted: Vec::new(),
            deleting: None,
            is_stalled: false,
            has_warned: false,
        }
    }
}

impl Kept {
    pub(super) fn has(&self, id: Id) -> bool {
        self.unwritten(id).is_some() || self.boards.find(id).is_some()
    }

    /// A board's newest tree, if the store does not have it yet.
    pub(super) fn unwritten(&self, id: Id) -> Option<&Arc<Tree>> {
        self.writer.unwritten().rfind(|board| board.head.id == id).map(|board| &board.tree)
    }

    pub(super) fn save(&mut self, id: Id, tree: Arc<Tree>, cx: &Context) {
        let arrival = Arrival::Edited { session: Id(cx.seed) };
        self.writer.push(NewBoard { head: Head::new(id, &tree, cx.now), tree, arrival });
    }

    pub(super) fn delete(&mut self, id: Id) {
        self.unwanted.push(id);
    }

    pub(super) fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.boards.observe(event);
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

    pub(super) fn write_on(&mut self, cx: &mut Context) {
        self.writer.cancel(|id| self.unwanted.contains(&id));
        let may_write = !self.writer.is_idle() && !self.is_stalled;
        if !may_write && self.unwanted.is_empty() {
            return;
        }
        match self.boards.load() {
            Ok(true) => {}
            Ok(false) => return,
            Err(cause) => return self.fail(&cause, cx),
        }
        if let Some(&id) = self.unwanted.last()
            && self.deleting.is_none()
            && self.unwritten(id).is_none()
        {
            self.unwanted.pop();
            if let Some(row) = self.boards.find(id) {
                let change = deletion(row.number);
                self.boards.commit(*self.deleting.insert(cx.next_id()), change);
            }
        }
        if may_write {
            self.writer.write_on(&mut self.boards, cx.ids());
        }
    }

    fn fail(&mut self, cause: &str, cx: &mut Context) {
        self.is_stalled = true;
        if !std::mem::replace(&mut self.has_warned, true) {
            cx.dialogs.alert(text("alert-unsaved").with("slot", "analysis").cause(cause));
        }
    }
}
