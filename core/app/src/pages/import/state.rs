use gomoku_records::Overrides;

use super::shared_job::SharedJob;
use crate::database::Id;
use crate::messages::{ImportMessage, LibraryMessage};
use crate::page::Page;
use crate::runtime::{Context, Handled};
use crate::texts::text;

/// The records that come in, until they are in the library.
#[derive(Clone, Debug, Default)]
pub(crate) struct ImportPage {
    /// What has just been handed over. The page stays as it is until that proves worth showing.
    pub(super) arriving: Option<SharedJob>,
    /// What the page is about.
    pub(super) job: Option<SharedJob>,
    pub(super) stage: ImportStage,
    /// What the user has named of what a lone record leaves out.
    pub(super) overrides: Overrides,
    /// It is out between two steps, so that the screen can be drawn.
    pub(super) timer: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ImportStage {
    /// It is being read, or awaits the user's word.
    #[default]
    Reading,
    Adding,
    /// What a transaction was just adding has yet to be counted.
    Stopping,
    /// The library's copy of a lone game is being read, for its review.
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

    /// Back leads to the library, wherever the file came from. That takes this page's place.
    pub(crate) fn back(&self, cx: &mut Context) -> bool {
        cx.send(LibraryMessage::Open);
        true
    }

    pub(crate) fn is_adding(&self) -> bool {
        self.job.is_some() && matches!(self.stage, ImportStage::Adding | ImportStage::Stopping)
    }
}
