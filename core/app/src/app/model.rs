//! All of the app's state.

use crate::pages::analysis::AnalysisPage;
use crate::pages::backup::BackupPage;
use crate::pages::import::ImportPage;
use crate::pages::lessons::LessonsPage;
use crate::pages::library::LibraryPage;
use crate::pages::online::OnlinePage;
use crate::pages::play::PlayPage;
use crate::pages::puzzles::PuzzlesPage;
use crate::pages::review::ReviewPage;
use crate::runtime::Context;
use crate::stores::Stores;

#[derive(Clone, Debug)]
pub(super) struct Model {
    pub(super) stores: Stores,
    pub(super) pages: Pages,
    pub(super) cx: Context,
}

/// The state of each page. It is kept after the page closes, so that a review, for example, is
/// still there when it is reopened. None of this state is saved to disk.
#[derive(Clone, Debug, Default)]
pub(super) struct Pages {
    pub(super) play: PlayPage,
    pub(super) online: OnlinePage,
    pub(super) lessons: LessonsPage,
    pub(super) puzzles: PuzzlesPage,
    pub(super) review: ReviewPage,
    pub(super) analysis: AnalysisPage,
    pub(super) library: LibraryPage,
    pub(super) import: ImportPage,
    pub(super) backup: BackupPage,
}

impl Model {
    pub(super) fn new(cx: Context) -> Self {
        Self { stores: Stores::default(), pages: Pages::default(), cx }
    }
}
