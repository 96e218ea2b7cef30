//! What a feature offers, and what it is given.

use std::any::{Any, TypeId};
use std::cell::Cell;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use dyn_clone::DynClone;
use gomoku_rules::{Action, Game, Point};
use rand_pcg::Pcg32;

use super::dialogs::Dialogs;
use super::feedback::Feedback;
use super::jobs::{Jobs, Search};
use super::request::Request;
use super::storage::Store;
use super::task::Answer;
use crate::api::{Effect, Event, LocalNotification, MenuEntry, MenuSection, Screen};
use crate::game::Now;
use crate::saves::Damage;
use crate::texts::{Refusal, text};

pub(crate) type Handled = Result<(), Refusal>;

/// One part of the app, with its state and its page. Only `view` is needed.
#[expect(unused_variables, reason = "the defaults name their arguments for the reader")]
pub(crate) trait Feature:
    Any + fmt::Debug + DynClone + Send + Sync + UnwindSafe + RefUnwindSafe
{
    /// Its page. Each button names the [`Command`] that a press sends.
    fn view(&self, ui: &Ui) -> Screen;

    /// Its row on the home screen.
    fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
        None
    }

    /// Its part of the library's page.
    fn library_section(&self, ui: &Ui) -> Option<MenuSection> {
        None
    }

    /// Takes Back within its own page. Returns false to have the page closed.
    fn back(&mut self, cx: &mut Context) -> bool {
        false
    }

    /// What its page's board shows.
    fn shown_game(&self, cx: &Context) -> Option<Game> {
        None
    }

    /// The game in which a person may act now.
    fn playable_game(&self) -> Result<Game, Refusal> {
        Err(text("refused-only-to-look-at"))
    }

    /// Takes a move that is legal in the [`playable_game`](Self::playable_game).
    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        Ok(())
    }

    /// Takes a tap that is no move, on any point. Returns nothing to have it taken as a move.
    fn touch(&mut self, point: Point, cx: &mut Context) -> Option<Handled> {
        None
    }

    /// Follows a finger along its page's chart.
    fn scrub(&mut self, stones: usize) -> Handled {
        Err(text("refused-unavailable"))
    }

    /// The search that its page is waiting for. One runs exactly as long as it is named here.
    fn search(&self, cx: &Context) -> Option<Search> {
        None
    }

    fn apply(&mut self, answer: Answer, cx: &mut Context) -> Handled {
        Ok(())
    }

    /// Whether the user may be looking at its page without touching it, with something at stake.
    fn keeps_screen_awake(&self, cx: &Context) -> bool {
        false
    }

    /// The files that are read for it at launch.
    fn files(&self) -> &'static [&'static str] {
        &[]
    }

    fn load(&mut self, file: &'static str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        Ok(())
    }

    /// Takes in a file from a backup. A second time changes nothing.
    fn merge(&mut self, file: &'static str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        Ok(())
    }

    /// What a file should hold now. It is written whenever that changes.
    fn save(&self, file: &'static str, cx: &Context) -> Option<Vec<u8>> {
        None
    }

    /// The key of the game on its page, for the next launch to [`resume`](Self::resume).
    fn game_key(&self) -> Option<&'static str> {
        None
    }

    fn resume(&mut self, key: &str, cx: &mut Context) {}

    /// Sees every event first, for its timers, its requests and its own reads.
    fn observe(&mut self, event: &Event, cx: &mut Context) {}

    /// Runs after every event and before the save, so that no transition has to remember a duty.
    fn reconcile(&mut self, cx: &mut Context) {}

    /// Runs last, to start or stop its timers and requests.
    fn schedule(&mut self, cx: &mut Context) {}
}

dyn_clone::clone_trait_object!(Feature);

/// What a feature's buttons and dialogs do. A shell knows only their ids.
pub(crate) trait Command: Clone + Send + Sync + RefUnwindSafe + 'static {
    type Feature: Feature;

    fn update(self, feature: &mut Self::Feature, cx: &mut Context) -> Handled;
}

/// A command to any feature, a request, or a step of the runtime's own.
#[derive(Clone)]
pub(crate) struct Message(Arc<dyn Fn(&mut Context) -> Handled + Send + Sync + RefUnwindSafe>);

/// The features, and all that they share. While one of them runs, it is not in here.
#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub(super) features: Vec<(TypeId, Option<Box<dyn Feature>>)>,
    /// The features whose pages are open over Home, the one in view last.
    pub(super) pages: Vec<TypeId>,
    pub(super) last_id: u64,
    pub(crate) dialogs: Dialogs<Message>,
    pub(crate) feedback: Feedback,
    pub(crate) store: Store,
    pub(crate) jobs: Jobs,
    pub(crate) rng: Pcg32,
    /// It tells this run of the app from any other.
    pub(crate) seed: u64,
    pub(crate) now: Now,
    pub(crate) elapsed_ms: u64,
    pub(crate) sight: Sight,
    /// The rest are what the update in progress asks for.
    pub(crate) should_save: bool,
    pub(crate) requests: Vec<Request>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) notifications: Vec<LocalNotification>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    InView,
    WithinEarshot { since_ms: u64 },
    Away { since_ms: u64 },
}

/// The context of a view. When the view is built to answer a press, this finds what the press does.
pub(crate) struct Ui<'a> {
    pub(super) cx: &'a Context,
    pub(super) pressed: Option<&'a str>,
    pub(super) found: Cell<Option<Result<Message, Refusal>>>,
}

impl Message {
    pub(crate) fn new(
        run: impl Fn(&mut Context) -> Handled + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self(Arc::new(run))
    }

    pub(crate) fn run(&self, cx: &mut Context) -> Handled {
        self.0(cx)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Message")
    }
}
