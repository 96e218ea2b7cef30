//! The three objects that Kotlin and Swift call. Events, views and effects come from `gomoku-app`.
//!
//! No panic leaves this crate: in Swift, one would end the app.

mod store;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use gomoku_app::{App, Event, Job, Thinker, Touch, Update};
use gomoku_engine::Helpers;

pub use self::store::LibraryStore;

uniffi::setup_scaffolding!();

/// The app's state.
#[derive(uniffi::Object)]
pub struct Session(Mutex<App>);

#[uniffi::export]
impl Session {
    /// All chance in the session comes from `seed`.
    #[uniffi::constructor]
    pub fn new(seed: u64) -> Self {
        Self(Mutex::new(App::new(seed)))
    }

    /// Handles an event, and returns at once. `now_ms` is the Unix time in milliseconds, and
    /// `steady_ms` the time by the clock of a `Touch`.
    pub fn update(&self, event: Event, now_ms: u64, steady_ms: u64) -> Update {
        let transaction = match event {
            Event::Transacted { id, .. } | Event::TransactionFailed { id, .. } => Some(id),
            _ => None,
        };
        // Nothing more is stored until a transaction has had its answer.
        let failure =
            transaction.map(|id| Event::TransactionFailed { id, cause: "system-fault".into() });
        self.all_or_nothing(failure, now_ms, |app| {
            let update = app.update(event, now_ms);
            app.shown_at(steady_ms);
            update
        })
    }

    /// Whether a person meant this input, and so it should be sent.
    pub fn admits(&self, event: Event, touch: Touch) -> bool {
        let mut app = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        catch_unwind(AssertUnwindSafe(|| app.admits(&event, touch))).unwrap_or(true)
    }
}

impl Session {
    /// If the change panics, the app as it was before gets `instead`, and reports the fault.
    fn all_or_nothing(
        &self,
        instead: Option<Event>,
        now_ms: u64,
        change: impl FnOnce(&mut App) -> Update,
    ) -> Update {
        let mut app = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let before = app.clone();
        catch_unwind(AssertUnwindSafe(|| change(&mut app))).unwrap_or_else(|_| {
            *app = before.clone();
            catch_unwind(AssertUnwindSafe(|| recover(&mut app, instead, now_ms))).unwrap_or_else(
                |_| {
                    *app = before;
                    catch_unwind(AssertUnwindSafe(|| app.report_fault())).unwrap_or_default()
                },
            )
        })
    }
}

fn recover(app: &mut App, event: Option<Event>, now_ms: u64) -> Update {
    let effects = event.map(|event| app.update(event, now_ms).effects).unwrap_or_default();
    let mut update = app.report_fault();
    update.effects.splice(0..0, effects);
    update
}

static THINKER: LazyLock<Thinker> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    Thinker::with_helpers(Helpers::for_cores(cores, |work| {
        drop(thread::Builder::new().spawn(work));
    }))
});

/// A job that one thread runs and another may cancel.
#[derive(uniffi::Object)]
pub struct Worker {
    job: Job,
    cancelled: AtomicBool,
}

#[uniffi::export]
impl Worker {
    /// Holds a job until it is run.
    #[uniffi::constructor]
    pub fn new(job: Job) -> Self {
        Self { job, cancelled: AtomicBool::new(false) }
    }

    /// Blocks until the job is done or cancelled, and returns the event to send to the session.
    pub fn run(&self) -> Event {
        let start = Instant::now();
        let elapsed_ms = |_| start.elapsed().as_millis() as u64;
        let is_cancelled = |_| self.cancelled.load(Ordering::Relaxed);
        catch_unwind(|| THINKER.run(&self.job, &elapsed_ms, &is_cancelled))
            .unwrap_or_else(|_| self.job.failure())
    }

    /// Asks the job to stop soon. Any thread may call it.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use gomoku_app::{Effect, Opponent, Options};
    use gomoku_engine::{Analyser, Computer, Level};
    use gomoku_rules::{Board, Colour, Game, Settings, Size, WinRule};

    use super::*;

    #[test]
    fn a_panic_leaves_the_game_as_it_was_and_says_so() {
        let session = Session(Mutex::new(App::with_game(1, Options::new(Opponent::Friend))));
        let before = session.update(Event::Tap { point: "g7".parse().unwrap() }, 0, 0).view;
        let after = session.all_or_nothing(None, 0, |app| {
            app.update(Event::Tap { point: "h8".parse().unwrap() }, 0);
            panic!("half way through");
        });
        assert_eq!(after.view.screen, before.screen);
        assert_eq!(after.view.dialog.unwrap().title, "Something went wrong");
        assert_eq!(session.update(Event::Press { id: "yes".into() }, 0, 0).view, before);
    }

    #[test]
    fn a_panic_over_a_transactions_answer_does_not_hold_up_the_store() {
        let transaction = |update: Update| {
            update.effects.into_iter().find_map(|effect| match effect {
                Effect::Transact { transaction } => Some(transaction),
                _ => None,
            })
        };
        let session = Session::new(1);
        let launch = Event::Launch { secret: Vec::new(), server: None };
        for effect in session.update(launch, 0, 0).effects {
            let Effect::Read { key } = effect else { continue };
            session.update(Event::Loaded { key, bytes: None }, 0, 0);
        }
        let first = transaction(session.update(Event::Press { id: "library".into() }, 0, 0));
        let failure =
            Event::TransactionFailed { id: first.unwrap().id, cause: "system-fault".into() };
        let after = session.all_or_nothing(Some(failure), 0, |_| panic!("in the answer"));
        assert!(after.view.dialog.is_some() && transaction(after).is_some());
    }

    #[test]
    fn master_stops_with_a_move_when_its_time_is_up_or_it_is_cancelled() {
        let session = Session(Mutex::new(App::with_game(
            1,
            Options::new(Opponent::Computer(Level::Master.into())),
        )));
        let effects = session.update(Event::Tap { point: "g7".parse().unwrap() }, 0, 0).effects;
        let Some(Effect::Think { job }) =
            effects.into_iter().find(|effect| matches!(effect, Effect::Think { .. }))
        else {
            panic!("no job")
        };
        assert_eq!(job.time_limit_ms, Some(1_000));
        let timed = Worker::new(Job { time_limit_ms: Some(1), ..job.clone() });
        assert_ne!(timed.run(), job.failure());
        let endless = Worker::new(Job { time_limit_ms: None, ..job.clone() });
        endless.cancel();
        assert_ne!(endless.run(), job.failure());
    }

    /// On iOS, the thread that runs a job has 512 KB of stack. Running out of it ends the process.
    #[test]
    fn a_long_search_fits_in_the_stack_of_an_ios_thread() {
        const WITH_ROOM_TO_SPARE: usize = 384 * 1_024;
        // Few points are left, and nobody is about to win, so the lines run to the search's limit.
        let mut crowded = Board::new(Size::MAX, WinRule::Freestyle);
        for point in Size::MAX.points().filter(|point| point.row % 5 != 2 || point.column > 15) {
            crowded.place(point, Colour::after(usize::from(point.column / 2 + point.row))).unwrap();
        }
        let mut boards = vec![crowded];
        for rule in [WinRule::ExactFive, WinRule::Renju] {
            let mut game = Game::new(Settings::standard(Size::TOURNAMENT, rule));
            for word in "g10 h10 h13 h9 h8 g8 f7 i9 g11 i10 g9 i7 i8 k7".split(' ') {
                game.play(word.parse().unwrap()).unwrap();
            }
            boards.push(game.board().clone());
        }
        let search = move || {
            for board in boards {
                let limit = |nodes| nodes > 400_000;
                let master = Computer::new(Level::Master, 1);
                assert!(master.reply(&board, Colour::Black, None, None, &limit).is_some());
                assert_eq!(Analyser::new().think(&board, Colour::Black, 3, &limit).lines.len(), 3);
            }
            master_stops_with_a_move_when_its_time_is_up_or_it_is_cancelled();
        };
        thread::Builder::new()
            .stack_size(WITH_ROOM_TO_SPARE)
            .spawn(search)
            .unwrap()
            .join()
            .unwrap();
    }

    #[test]
    fn a_job_that_makes_no_sense_reports_failure() {
        let job = Job { id: 3, input: b"nonsense".to_vec(), time_limit_ms: None };
        assert_eq!(Worker::new(job.clone()).run(), job.failure());
    }
}
