//! The state machine. Each submodule adds one concern's transitions to [`App`].

mod forms;
mod meeting;
mod navigation;
mod network;
mod online;
mod play;
mod practice;
mod reviewing;
mod shelving;
mod storage;
mod timing;
mod work;

use std::collections::VecDeque;

use gomoku_online::{BadAddress, Server};
use gomoku_rules::{Game, Point};
use rand::SeedableRng;
use rand_pcg::Pcg32;

use crate::coach::Progress;
use crate::command::Command;
use crate::guard::{Arrangement, Cause};
use crate::import::Import;
use crate::library::{Library, Now};
use crate::moment::Moment;
use crate::options::{ByMode, Mode, Options};
use crate::preferences::Preferences;
use crate::prompt::Prompt;
use crate::refusal::Refusal;
use crate::saves::Store;
use crate::study::Study;
use crate::table::Table;
use crate::texts::Language;
use crate::visit::Visit;
use crate::{AppView, Effect, Event, Haptic, InputGuard};

/// The whole app, less its pixels.
#[derive(Clone, Debug)]
pub struct App {
    pub(crate) page: Page,
    pub(crate) preferences: Preferences,
    pub(crate) language: Language,
    /// The online game is not among them: its table comes from the visit.
    pub(crate) tables: ByMode<Option<Table>>,
    pub(crate) visit: Option<Visit>,
    /// The online games that have been left, until the server and the library know.
    departures: Vec<Visit>,
    built_in_server: Option<Result<Server, BadAddress>>,
    /// What the tokens of seats are made from.
    secret: Vec<u8>,
    pub(crate) progress: Progress,
    /// The review, puzzle or lesson that is open, or was last.
    pub(crate) study: Option<Study>,
    pub(crate) library: Library,
    keeps_library: bool,
    /// A record or an invitation that has come in, until the app can show it.
    arrival: Option<shelving::Arrival>,
    pub(crate) import: Option<Import>,
    pub(crate) prompts: VecDeque<Prompt>,
    pub(crate) moment: Moment,
    pub(crate) store: Store,
    pub(crate) storage_is_temporary: bool,
    arrangement: Arrangement,
    work: Option<work::Work>,
    running: Option<timing::Running>,
    sight: Sight,
    out_of_sight_at_ms: u64,
    /// As of the last event.
    pub(crate) now: Now,
    last_id: u64,
    rng: Pcg32,
    /// What the update in progress asks of the shell.
    effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Home,
    /// The options so far, and the game that Back returns to.
    Options(Options, Option<Mode>),
    Game(Mode),
    /// The game that Back returns to.
    Settings(Option<Mode>),
    /// The same, and the notice that is open.
    About(Option<Mode>, Option<usize>),
    Puzzles,
    Guide,
    Study,
    /// The ways to share the game under review.
    Share,
    Library,
    Import,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sight {
    InView,
    WithinEarshot,
    Away,
}

/// What to show, and what to do.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Update {
    pub view: AppView,
    pub effects: Vec<Effect>,
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub guard: Option<InputGuard>,
}

impl App {
    /// An app that loads its saves on [`Event::Launch`]. All its chance comes from `seed`.
    pub fn new(seed: u64) -> Self {
        Self {
            page: Page::Home,
            preferences: Preferences::default(),
            language: Language::default(),
            tables: ByMode::default(),
            visit: None,
            departures: Vec::new(),
            built_in_server: None,
            secret: Vec::new(),
            prompts: VecDeque::new(),
            moment: Moment::default(),
            store: Store::unread(),
            progress: Progress::default(),
            study: None,
            library: Library::default(),
            keeps_library: true,
            arrival: None,
            import: None,
            storage_is_temporary: false,
            arrangement: Arrangement::default(),
            work: None,
            running: None,
            sight: Sight::Away,
            out_of_sight_at_ms: 0,
            now: Now::default(),
            last_id: 0,
            rng: Pcg32::seed_from_u64(seed),
            effects: Vec::new(),
        }
    }

    /// An app that opens on a new game, and stores nothing.
    pub fn with_game(seed: u64, options: Options) -> Self {
        let mut app = Self { store: Store::none(), keeps_library: false, ..Self::new(seed) };
        app.start(options);
        app
    }

    /// Handles an event. It never waits. `now_ms` is the Unix time in milliseconds.
    pub fn update(&mut self, event: Event, now_ms: u64) -> Update {
        let _speaking = self.language.speak();
        let (ran_out, cause) = (self.spend_time(now_ms), Cause::of(&event));
        // Saving in answer to a failed save would never end, and saving at every tick would wear.
        let mut may_save = match &event {
            Event::Loaded { .. } | Event::StorageFailed { .. } => false,
            Event::Stored { key } => self.library.awaits(key),
            Event::TimerDone { id } => !self.tick(*id),
            _ => true,
        };
        match event {
            Event::Loaded { key, bytes } if self.library.awaits(&key) => {
                self.library_answered(Ok(bytes));
            }
            Event::Stored { key } if self.library.awaits(&key) => self.library_answered(Ok(None)),
            Event::StorageFailed { key, cause } if self.library.awaits(&key) => {
                self.library_answered(Err(cause));
            }
            Event::Foreground { utc_offset_minutes } => {
                (self.sight, self.now.utc_offset_minutes) = (Sight::InView, utc_offset_minutes);
                self.reconnect();
            }
            Event::Languages { tags } => self.language = Language::best_for(&tags),
            Event::StorageIsTemporary => self.storage_is_temporary = true,
            Event::Copied => self.prompts.push_back(Prompt::Copied),
            Event::ShareFailed { cause } => self.prompts.push_back(Prompt::Unshared(cause)),
            Event::Background => (self.sight, self.out_of_sight_at_ms) = (Sight::Away, now_ms),
            Event::Hidden => (self.sight, self.out_of_sight_at_ms) = (Sight::WithinEarshot, now_ms),
            Event::Record { bytes } => self.receive(Ok(bytes)),
            Event::RecordFailed { cause } => self.receive(Err(cause)),
            Event::Launch { secret, server } => {
                let server = server.filter(|address| !address.is_empty());
                (self.secret, self.built_in_server) = (secret, server.map(|it| it.parse()));
                self.start_loading();
            }
            Event::Entered { text } => self.by_user(|app| app.enter(&text)),
            Event::Fetched { id, status, body } => may_save = self.fetched(id, Ok((status, body))),
            Event::FetchFailed { id, cause } => may_save = self.fetched(id, Err(cause)),
            Event::Press { id } => self.by_user(|app| match Command::from_id(&id) {
                Some(command) => app.press(command),
                None => Err(Refusal::Unavailable),
            }),
            Event::Scrub { stones } => self.by_user(|app| app.scrub(stones.into())),
            Event::Tap { point } => self.by_user(|app| app.tap(point)),
            Event::Loaded { key, bytes } => self.loaded(&key, bytes, now_ms),
            Event::Stored { key } => self.stored(&key, Ok(())),
            Event::StorageFailed { key, cause } => self.stored(&key, Err(cause)),
            Event::JobDone { id, output } => self.job_done(id, &output),
            Event::TimerDone { id } => {
                self.pause_over(id);
                self.visits().for_each(|visit| visit.client.timer_done(id));
            }
        }
        self.show_arrival();
        self.stop_asking_for_a_move();
        self.keep_library_in_step();
        if may_save || ran_out {
            self.save();
        }
        self.finish(&cause)
    }

    /// Tells the user that an event could not be handled. For a caller that caught a panic and
    /// went back to a copy of the app from before it.
    pub fn report_fault(&mut self) -> Update {
        if !self.prompts.contains(&Prompt::Fault) {
            self.prompts.push_back(Prompt::Fault);
        }
        self.finish(&Cause::Arrival)
    }

    fn finish(&mut self, cause: &Cause) -> Update {
        self.keep_work_in_step();
        self.keep_clock_in_step();
        self.keep_network_in_step();
        let view = AppView::of(self);
        let guard = self.arrangement.follow(&view, cause);
        Update { view, effects: std::mem::take(&mut self.effects), guard }
    }

    fn by_user(&mut self, act: impl FnOnce(&mut Self) -> Result<(), Refusal>) {
        if !self.store.is_loaded() {
            return;
        }
        let (before, had_prompt) = (self.moment, !self.prompts.is_empty());
        if !had_prompt {
            self.moment.hush();
        }
        self.library.try_again();
        match act(self) {
            // Older words would come back, and a screen reader would say them as news.
            Ok(()) if !had_prompt && !self.prompts.is_empty() => {
                self.moment = before;
                return;
            }
            Ok(()) if had_prompt => return,
            Ok(()) => {}
            Err(refusal) => {
                self.moment.hush();
                self.moment.refusal = Some(refusal);
                self.vibrate(Haptic::Refusal);
            }
        }
        let Moment { query, refusal, is_repeat, .. } = self.moment;
        self.moment.is_repeat = (query, refusal) == (before.query, before.refusal) && !is_repeat;
    }

    fn tap(&mut self, point: Point) -> Result<(), Refusal> {
        match self.page {
            Page::Study => self.tap_in_study(point),
            Page::Game(Mode::Online) => self.tap_online(point),
            _ => self.tap_at_table(point),
        }
    }

    /// The game whose board is on the screen.
    pub(crate) fn shown_game(&self) -> Option<Game> {
        match self.page {
            Page::Study => self.study.as_ref().map(Study::shown),
            Page::Game(Mode::Online) => self.online_table().map(|(table, _)| table.game().clone()),
            Page::Game(mode) => self.tables[mode].as_ref().map(|table| table.game().clone()),
            _ => None,
        }
    }

    fn vibrate(&mut self, haptic: Haptic) {
        if self.preferences.haptics {
            self.effects.push(Effect::Vibrate { haptic });
        }
    }

    fn click(&mut self) {
        if self.preferences.sound {
            self.effects.push(Effect::Click);
        }
    }

    /// The study on the screen, unless a prompt covers it.
    fn open_study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|_| self.page == Page::Study && self.prompts.is_empty())
    }

    /// The table on the screen, unless a prompt covers it.
    fn live_table(&self) -> Option<&Table> {
        self.running_table().filter(|_| self.prompts.is_empty())
    }

    /// The same, or the table at which a move is being typed.
    fn running_table(&self) -> Option<&Table> {
        let is_running = self.store.is_loaded() && self.prompts.iter().all(Prompt::asks_for_a_move);
        match self.page {
            Page::Game(mode) if is_running => self.tables[mode].as_ref(),
            _ => None,
        }
    }

    fn table_mut(&mut self, mode: Mode) -> Result<&mut Table, Refusal> {
        self.tables[mode].as_mut().ok_or(Refusal::Unavailable)
    }
}
