//! The two objects that Kotlin and Swift call. Events, views and effects come from `gomoku-app`.
//!
//! No panic leaves this crate: in Swift, one would end the app.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Instant;

use gomoku_app::{App, Event, Job, Thinker, Update};
use gomoku_engine::Helpers;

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

    /// Handles an event, and returns at once. `now_ms` is the Unix time in milliseconds.
    pub fn update(&self, event: Event, now_ms: u64) -> Update {
        self.all_or_nothing(|app| app.update(event, now_ms))
    }
}

impl Session {
    fn all_or_nothing(&self, change: impl FnOnce(&mut App) -> Update) -> Update {
        let mut app = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let before = app.clone();
        catch_unwind(AssertUnwindSafe(|| change(&mut app))).unwrap_or_else(|_| {
            *app = before;
            catch_unwind(AssertUnwindSafe(|| app.report_fault())).unwrap_or_default()
        })
    }
}

/// The most of a record that the core takes. A shell need read only one byte more.
#[uniffi::export]
pub fn max_record_bytes() -> u32 {
    gomoku_app::MAX_RECORD_BYTES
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
    use gomoku_engine::Level;

    use super::*;

    #[test]
    fn a_panic_leaves_the_game_as_it_was_and_says_so() {
        let session = Session(Mutex::new(App::with_game(1, Options::new(Opponent::Friend))));
        let before = session.update(Event::Tap { point: "g7".parse().unwrap() }, 0).view;
        let after = session.all_or_nothing(|app| {
            app.update(Event::Tap { point: "h8".parse().unwrap() }, 0);
            panic!("half way through");
        });
        assert_eq!(after.view.screen, before.screen);
        assert_eq!(after.view.dialog.unwrap().title, "Something went wrong");
        assert_eq!(session.update(Event::Press { id: "yes".into() }, 0).view, before);
    }

    #[test]
    fn master_stops_with_a_move_when_its_time_is_up_or_it_is_cancelled() {
        let session =
            Session(Mutex::new(App::with_game(1, Options::new(Opponent::Computer(Level::Master)))));
        let effects = session.update(Event::Tap { point: "g7".parse().unwrap() }, 0).effects;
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

    #[test]
    fn a_job_that_makes_no_sense_reports_failure() {
        let job = Job { id: 3, input: b"nonsense".to_vec(), time_limit_ms: None };
        assert_eq!(Worker::new(job.clone()).run(), job.failure());
    }
}
