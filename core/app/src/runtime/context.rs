//! What every page and store is given: the time, the open pages, and ways to ask things of the shell.

use std::collections::VecDeque;

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::dialogs::Dialogs;
use super::feedback::Feedback;
use super::files::Files;
use super::jobs::Jobs;
use super::task::Search;
use crate::api::{Effect, Haptic, LocalNotification};
use crate::database::Id;
use crate::game::Now;
use crate::messages::Message;
use crate::page::Page;
use crate::texts::Refusal;

/// The result of handling a message. The error is the text that tells the user why nothing happened.
pub(crate) type Handled = Result<(), Refusal>;

#[derive(Clone, Debug)]
pub(crate) struct Context {
    /// The pages that are open over Home. The last is in view.
    pages: Vec<Page>,
    /// The id of the newest job, timer or request.
    last_id: u64,
    pub(crate) dialogs: Dialogs,
    pub(crate) feedback: Feedback,
    pub(crate) files: Files,
    pub(crate) jobs: Jobs,
    pub(crate) rng: Pcg32,
    /// The random seed of this run of the app. It also makes ids differ from those of other runs.
    pub(crate) seed: u64,
    pub(crate) now: Now,
    /// The time between the last event and this one.
    pub(crate) elapsed_ms: u64,
    pub(crate) sight: Sight,
    /// Whether this update ends by writing the files that have changed.
    pub(crate) should_save: bool,
    /// The messages that have been sent in this update, and have yet to be carried out.
    pub(crate) sent: VecDeque<Message>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) notifications: Vec<LocalNotification>,
}

/// Whether the user can see the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    InView,
    /// The app is in a background browser tab, where it still runs and can play sounds.
    HiddenTab {
        since_ms: u64,
    },
    Away {
        since_ms: u64,
    },
}

impl Context {
    pub(crate) fn new(seed: u64, files: Files) -> Self {
        Self {
            pages: Vec::new(),
            last_id: 0,
            dialogs: Dialogs::default(),
            feedback: Feedback::default(),
            files,
            jobs: Jobs::default(),
            rng: Pcg32::seed_from_u64(seed),
            seed,
            now: Now::default(),
            elapsed_ms: 0,
            sight: Sight::Away { since_ms: 0 },
            should_save: false,
            sent: VecDeque::new(),
            effects: Vec::new(),
            notifications: Vec::new(),
        }
    }

    /// Queues a message to be handled later in this update. This is how one page opens another.
    pub(crate) fn send(&mut self, message: impl Into<Message>) {
        self.sent.push_back(message.into());
    }

    /// The page in view.
    pub(crate) fn page(&self) -> Page {
        self.pages.last().copied().unwrap_or(Page::Home)
    }

    /// The page that was opened from Home. Any others are open over it.
    pub(crate) fn first_page(&self) -> Page {
        self.pages.first().copied().unwrap_or(Page::Home)
    }

    /// Shows a page and closes all others, so that Back leads to Home.
    pub(crate) fn open(&mut self, page: Page) {
        self.pages = vec![page];
    }

    /// Shows a page over the current one, so that Back returns to the current one.
    pub(crate) fn open_over(&mut self, page: Page) {
        self.pages.retain(|&open| open != page);
        self.pages.push(page);
    }

    pub(crate) fn close_page(&mut self) {
        self.pages.pop();
    }

    pub(crate) fn go_home(&mut self) {
        self.pages.clear();
    }

    /// Whether a page is in view, or under the one that is.
    pub(crate) fn is_open(&self, page: Page) -> bool {
        self.pages.contains(&page)
    }

    pub(crate) fn is_showing(&self, page: Page) -> bool {
        self.page() == page
    }

    /// The counter behind [`next_id`](Self::next_id), for code that is given no context.
    pub(crate) fn ids(&mut self) -> &mut u64 {
        &mut self.last_id
    }

    /// A new id for a job, a timer or a request.
    pub(crate) fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// Creates an id for a game or an analysis board that is unique across devices.
    pub(crate) fn new_record_id(&mut self) -> Id {
        let parts = [self.seed, self.now.ms, self.next_id()].map(u64::to_le_bytes);
        Id::derive(&[parts.as_flattened()])
    }

    pub(crate) fn click(&mut self) {
        self.effects.push(Effect::Click);
    }

    pub(crate) fn vibrate(&mut self, haptic: Haptic) {
        self.effects.push(Effect::Vibrate { haptic });
    }

    /// Starts `search` unless it is already running, and cancels any other search.
    pub(crate) fn run_only(&mut self, search: Option<Search>) {
        let effects = self.jobs.schedule(search, &mut self.last_id);
        self.effects.extend(effects);
    }
}
