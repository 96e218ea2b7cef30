//! A shell with its files in memory and a clock that only the test moves.

use std::collections::{BTreeMap, VecDeque};

use gomoku_app::{
    App, AppView, Effect, Event, Haptic, HttpRequest, Job, LocalNotification, Place, Thinker, Touch,
};

pub(crate) struct Shell {
    app: App,
    thinker: Thinker,
    /// How long the last timed job took.
    pub(crate) thought_ms: std::cell::Cell<u64>,
    seed: u64,
    pub(crate) view: AppView,
    pub(crate) files: BTreeMap<String, Vec<u8>>,
    /// The library's store.
    pub(crate) store: BTreeMap<String, Vec<u8>>,
    /// What is left to read of each file that was offered. One with no bytes can't be read.
    pub(crate) offered: Vec<Option<VecDeque<u8>>>,
    /// The file that is being written for another app.
    pub(crate) export: Vec<u8>,
    /// Cancelled jobs stay here and answer all the same, as a real worker may.
    pub(crate) jobs: Vec<Job>,
    /// The due time and the id of each timer.
    timers: Vec<(u64, u64)>,
    /// Those that are still out, and how many there have been.
    pub(crate) requests: Vec<HttpRequest>,
    pub(crate) fetches: usize,
    pub(crate) now: u64,
    pub(crate) storage_effects: usize,
    /// Cuts short the jobs that have no time limit.
    pub(crate) max_nodes: u64,
    pub(crate) nodes_a_ms: u64,
    pub(crate) server: Option<&'static str>,
    pub(crate) languages: Vec<String>,
    /// The effects for the disk that are held.
    pub(crate) disk: VecDeque<Effect>,
    pub(crate) hold_disk: bool,
    /// Since the launch.
    pub(crate) has_failed_a_read: bool,
    pub(crate) events: usize,
    pub(crate) clipboard: String,
    pub(crate) shared: Option<String>,
    pub(crate) shared_file: Vec<u8>,
    pub(crate) hold_thinking: bool,
    pub(crate) hold_clock: bool,
    /// What fails: "reads", "writes", "renames", "store", "exports", or whatever has a key.
    pub(crate) broken: Vec<String>,
    pub(crate) notifications: Vec<LocalNotification>,
    pub(crate) clicks: usize,
    pub(crate) haptics: usize,
    pub(crate) refusals: usize,
    /// The time by which fingers move.
    steady_ms: u64,
}

impl Shell {
    pub(crate) fn new() -> Self {
        Self {
            app: App::new(0),
            thinker: Thinker::new(),
            thought_ms: Default::default(),
            seed: 0,
            view: AppView::default(),
            files: BTreeMap::new(),
            store: BTreeMap::new(),
            offered: Vec::new(),
            export: Vec::new(),
            jobs: Vec::new(),
            timers: Vec::new(),
            requests: Vec::new(),
            fetches: 0,
            now: 0,
            storage_effects: 0,
            max_nodes: u64::MAX,
            nodes_a_ms: 20,
            server: None,
            languages: Vec::new(),
            disk: VecDeque::new(),
            hold_disk: false,
            has_failed_a_read: false,
            events: 0,
            clipboard: String::new(),
            shared: None,
            shared_file: Vec::new(),
            hold_thinking: false,
            hold_clock: false,
            broken: Vec::new(),
            notifications: Vec::new(),
            clicks: 0,
            haptics: 0,
            refusals: 0,
            steady_ms: 0,
        }
    }

    pub(crate) fn launch(&mut self, seed: u64) {
        (self.app, self.seed) = (App::new(seed), seed);
        self.jobs.clear();
        self.timers.clear();
        self.requests.clear();
        self.disk.clear();
        self.has_failed_a_read = false;
        let (secret, server) = (seed.to_le_bytes().repeat(4), self.server.map(String::from));
        self.send(Event::Launch { secret, server });
        self.send(Event::Languages { tags: self.languages.clone() });
        self.send(Event::Foreground { utc_offset_minutes: 0 });
        self.settle();
    }

    pub(crate) fn relaunch(&mut self) {
        self.launch(self.seed + 1);
    }

    /// Presses buttons and taps points, which are told apart by their names.
    pub(crate) fn act(&mut self, words: &str) {
        self.act_every(1_000, words);
    }

    pub(crate) fn act_every(&mut self, millis: u64, words: &str) {
        for word in words.split_whitespace() {
            self.touch(millis, word, None);
        }
    }

    /// Both taps land on whatever `word` names.
    pub(crate) fn double_tap(&mut self, word: &str) {
        for millis in [1_000, 120] {
            self.touch(millis, word, Some(Place { x: 0.0, y: 0.0 }));
        }
    }

    pub(crate) fn touch(&mut self, after_ms: u64, word: &str, place: Option<Place>) {
        let event = match word.parse() {
            Ok(point) => Event::Tap { point },
            Err(_) => Event::Press { id: word.into() },
        };
        self.input(after_ms, event, place);
    }

    pub(crate) fn input(&mut self, after_ms: u64, event: Event, place: Option<Place>) {
        self.steady_ms += after_ms;
        if self.app.admits(&event, Touch { steady_ms: self.steady_ms, place }) {
            self.send(event);
            self.settle();
        }
    }

    pub(crate) fn send(&mut self, event: Event) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            let update = self.app.update(event, self.now);
            self.view = update.view;
            self.notifications.extend(update.notifications);
            self.app.shown_at(self.steady_ms);
            self.events += 1;
            events.extend(update.effects.into_iter().filter_map(|effect| self.run(effect)));
        }
    }

    pub(crate) fn finish_job(&mut self, index: usize) -> Event {
        let job = self.jobs.remove(index);
        let elapsed_ms = |nodes: u64| {
            self.thought_ms.set(nodes.checked_div(self.nodes_a_ms).unwrap_or(u64::MAX));
            self.thought_ms.get()
        };
        let is_cut = |nodes| job.time_limit_ms.is_none() && nodes >= self.max_nodes;
        self.thinker.run(&job, &elapsed_ms, &is_cut)
    }

    /// Runs three rounds of the jobs that are held.
    pub(crate) fn think(&mut self) {
        for _ in 0..3 {
            for _ in 0..self.jobs.len() {
                let answer = self.finish_job(0);
                self.send(answer);
            }
        }
    }

    /// Moves the time on to the next timer.
    pub(crate) fn ring_timer(&mut self) -> Option<Event> {
        let (due, id) = (!self.timers.is_empty()).then(|| self.timers.remove(0))?;
        self.now = self.now.max(due);
        Some(Event::TimerDone { id })
    }

    fn run(&mut self, effect: Effect) -> Option<Event> {
        match effect {
            Effect::Read { .. }
            | Effect::Write { .. }
            | Effect::Rename { .. }
            | Effect::Remove { .. }
            | Effect::List
            | Effect::Transact { .. }
            | Effect::ReadFile { .. }
            | Effect::WriteExport { .. } => {
                self.storage_effects += 1;
                self.disk.push_back(effect);
                if !self.hold_disk && self.disk.len() == 1 {
                    return self.answer_from_disk();
                }
            }
            Effect::Think { job } => self.jobs.push(job),
            Effect::Fetch { request } => {
                self.requests.push(request);
                self.fetches += 1;
            }
            Effect::Cancel { id } => self.requests.retain(|request| request.id != id),
            Effect::Timer { id, millis } => {
                self.timers.push((self.now + u64::from(millis), id));
                self.timers.sort();
            }
            Effect::Click => self.clicks += 1,
            Effect::Vibrate { haptic } => {
                self.haptics += 1;
                self.refusals += usize::from(haptic == Haptic::Refusal);
            }
            Effect::Paste => return Some(Event::Record { bytes: self.clipboard.clone().into() }),
            Effect::ShareText { text } => self.shared = Some(text),
            Effect::ShareFile { bytes, .. } => self.shared_file = bytes,
            Effect::ShareExport { .. } => self.shared_file.clone_from(&self.export),
            Effect::SharePicture { .. } | Effect::PickFile => {}
        }
        None
    }

    /// Runs the disk, jobs and timers until nothing is left that isn't held.
    pub(crate) fn settle(&mut self) {
        loop {
            let is_due = |&(due, _): &(u64, u64)| due <= self.now || !self.hold_clock;
            let event = if !self.hold_disk && !self.disk.is_empty() {
                self.answer_from_disk().unwrap()
            } else if !self.hold_thinking && !self.jobs.is_empty() {
                self.finish_job(0)
            } else if self.timers.first().is_some_and(is_due) {
                self.ring_timer().unwrap()
            } else {
                return;
            };
            self.send(event);
        }
    }

    pub(crate) fn wait(&mut self, millis: u64) {
        self.now += millis;
        self.settle();
    }
}
