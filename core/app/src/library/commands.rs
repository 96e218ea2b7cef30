use std::collections::BTreeMap;
use std::sync::Arc;

use super::deletions::Deletions;
use super::facts::GAMES;
use super::fetch::Fetch;
use super::filter::Filter;
use super::finished::Finished;
use super::results::Tally;
use crate::api::Effect;
use crate::game::LibraryGame;
use crate::runtime::{Command, Context, Handled, Prompt, Request};
use crate::store::{Collection, Id};
use crate::texts::{Text, text};

pub(super) const PAGE: usize = 20;

/// The finished games.
#[derive(Clone, Debug)]
pub(crate) struct Library {
    pub(super) games: Collection,
    /// How many there were when the store was last read.
    pub(super) count: usize,
    pub(super) is_importing: bool,
    pub(super) finished: Finished,
    pub(super) deletions: Deletions,
    /// Games to delete as soon as they have been written.
    pub(super) unwanted: Vec<Id>,
    pub(super) fetch: Fetch,
    pub(super) list: List,
}

/// The library's page.
#[derive(Clone, Debug, Default)]
pub(super) struct List {
    pub(super) filter: Filter,
    /// The filter's choices are shown in place of the list.
    pub(super) is_filtering: bool,
    /// The numbers of the games that pass the filter, the newest first.
    pub(super) matches: Arc<[u32]>,
    /// The filter that those are for, and the revision of the games.
    pub(super) matched: Option<(Filter, u64)>,
    pub(super) results: BTreeMap<u8, Tally>,
    /// How many games come before the page's first.
    pub(super) skipped: usize,
    /// The place on the page of the game that was opened last.
    pub(super) place: Option<usize>,
}

impl Default for Library {
    fn default() -> Self {
        Self {
            games: Collection::new(&GAMES),
            count: 0,
            is_importing: false,
            finished: Finished::default(),
            deletions: Deletions::default(),
            unwanted: Vec::new(),
            fetch: Fetch::default(),
            list: List::default(),
        }
    }
}

impl List {
    pub(super) fn page(&self) -> &[u32] {
        self.matches.chunks(PAGE).nth(self.skipped / PAGE).unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) enum LibraryCommand {
    Open,
    Turn(usize),
    Ask(Effect),
    /// With its place on the page.
    Review(usize, LibraryGame),
    ShowFilter(bool),
    Filter(Filter),
    AskForName,
    Name(String),
    AskToDelete(Text, Box<Self>),
    /// The game whose review is open.
    DeleteReviewed(Id),
    Delete(Arc<[u32]>),
    StopDeleting,
}

impl LibraryCommand {
    pub(crate) fn ask_to_delete(id: Id) -> Self {
        Self::AskToDelete(text("ask-delete"), Self::DeleteReviewed(id).into())
    }
}

impl Command for LibraryCommand {
    type Feature = Library;

    fn update(self, library: &mut Library, cx: &mut Context) -> Handled {
        let list = &mut library.list;
        match self {
            Self::Open => {
                *list = List::default();
                library.fetch.games = Arc::default();
                cx.open::<Library>();
            }
            Self::Turn(skipped) => (list.skipped, list.place) = (skipped, None),
            Self::Ask(effect) => cx.effects.push(effect),
            Self::Review(place, game) => {
                list.place = Some(place);
                cx.requests.push(Request::Review(game));
            }
            Self::ShowFilter(is_filtering) => {
                (list.is_filtering, list.place) = (is_filtering, None);
            }
            Self::Filter(filter) => (list.filter, list.skipped) = (filter, 0),
            Self::AskForName => {
                let read = |name: &str| Ok(Self::Name(name.into()).into());
                cx.dialogs.ask(Prompt::prose(text("ask-name"), list.filter.name.clone(), read));
            }
            Self::Name(name) => (list.filter.name, list.skipped) = (name, 0),
            Self::AskToDelete(question, delete) => {
                cx.dialogs.ask(Prompt::warning(question, *delete));
            }
            Self::DeleteReviewed(id) => {
                library.unwanted.push(id);
                cx.close_page();
            }
            Self::Delete(numbers) => {
                library.deletions.add(&numbers);
                list.is_filtering = false;
            }
            Self::StopDeleting => library.deletions.stop(),
        }
        Ok(())
    }
}
