use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::Filter;
use crate::page::Page;
use crate::runtime::Context;
use crate::stores::boards::Boards;
use crate::stores::library::{Library, Tally, count_results};
use crate::texts::{Text, text};

pub(super) const GAMES_A_PAGE: usize = 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct LibraryPage {
    pub(super) filter: Filter,
    /// Whether the filter screen is shown instead of the list of games.
    pub(super) is_filtering: bool,
    /// The numbers of the games that pass the filter, the newest first.
    pub(super) matches: Arc<[u32]>,
    /// The filter that `matches` was made with.
    applied_filter: Filter,
    /// The revision of the games that `matches` and `results` were made from.
    revision: Option<u64>,
    /// The user's wins, losses and draws against the computer, keyed by rung number.
    pub(super) results: BTreeMap<u8, Tally>,
    /// How many games come before the first that is shown.
    pub(super) skipped: usize,
    /// The row of the game that was opened last, to scroll back to.
    pub(super) last_row: Option<usize>,
}

impl LibraryPage {
    /// Goes from the filter to the list. Returns whether the filter was shown.
    pub(crate) fn back(&mut self) -> bool {
        std::mem::take(&mut self.is_filtering)
    }

    /// Starts loading the games and the boards, and rebuilds the list if the games or the filter
    /// changed.
    pub(crate) fn reconcile(&mut self, library: &mut Library, boards: &mut Boards, cx: &Context) {
        if !cx.files.is_in_use() {
            return;
        }
        if cx.is_open(Page::Library) {
            let _ = boards.collection.load();
        }
        if !cx.is_showing(Page::Library) || library.games.load() != Ok(true) {
            return;
        }
        let revision = Some(library.games.revision());
        if self.revision != revision {
            self.results = count_results(&library.games);
        }
        if self.revision != revision || self.applied_filter != self.filter {
            self.matches = self.filter.apply(&library.games);
            self.applied_filter = self.filter.clone();
            self.revision = revision;
            let last_page = self.matches.len().saturating_sub(1) / GAMES_A_PAGE;
            self.skipped = self.skipped.min(last_page * GAMES_A_PAGE);
        }
        let shown = self.matches.chunks(GAMES_A_PAGE).nth(self.skipped / GAMES_A_PAGE);
        library.fetch(shown.unwrap_or_default());
    }

    /// A text that says how many of the games pass the filter.
    pub(super) fn found(&self, library: &Library) -> Text {
        if !library.games.is_ready() {
            return text("library-reading");
        }
        text("games-found").with("games", self.matches.len()).with("all", library.count)
    }
}
