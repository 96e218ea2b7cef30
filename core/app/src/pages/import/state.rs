use gomoku_records::Overrides;

use super::shared_job::SharedJob;
use crate::database::Id;
use crate::messages::{ImportMessage, LibraryMessage};
use crate::page::Page;
use crate::runtime::{Context, Handled};
use crate::texts::text;

/// The state of an import, from the arrival of its files until their records are in the library.
#[derive(Clone, Debug, Default)]
pub(crate) struct ImportPage {
    /// A new import whose start is being read. It replaces `job` only if it needs this page, which
    /// an invitation or a single unreadable file does not.
    pub(super) arriving: Option<SharedJob>,
    /// The import that the page shows.
    pub(super) job: Option<SharedJob>,
    pub(super) stage: ImportStage,
    /// The board size or the rule that the user has chosen for a single record that does not state
    /// it.
    pub(super) overrides: Overrides,
    /// The id of the zero-delay timer that triggers the next step, so that the shell can draw in
    /// between.
    pub(super) timer: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ImportStage {
    /// The input is being read, or the import is waiting for the user to confirm it.
    #[default]
    Reading,
    Adding,
    /// The user has pressed Stop, and the import is waiting for its last transaction to finish.
    Stopping,
    /// A single game has been imported, and is being read back from the library to open its review.
    Opening(Id),
    Added,
    Stopped,
}

impl ImportPage {
    pub(crate) fn update(&mut self, message: ImportMessage, cx: &mut Context) -> Handled {
        let mut job = self.job.as_ref().ok_or(text("refused-unavailable"))?.lock();
        match message {
            ImportMessage::Show => cx.open(Page::Import),
            ImportMessage::Choose(overrides) => self.overrides = overrides,
            ImportMessage::Add => {
                job.settle(self.overrides, cx)?;
                self.stage = ImportStage::Adding;
            }
            ImportMessage::Stop => {
                job.stop();
                self.stage = ImportStage::Stopping;
            }
        }
        Ok(())
    }

    /// Handles Back by replacing this page with the library, wherever the import was started.
    pub(crate) fn back(&self, cx: &mut Context) -> bool {
        cx.send(LibraryMessage::Open);
        true
    }

    pub(crate) fn is_adding(&self) -> bool {
        self.job.is_some() && matches!(self.stage, ImportStage::Adding | ImportStage::Stopping)
    }
}
