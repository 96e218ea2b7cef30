use gomoku_engine::{Level, ShouldStop};

use crate::table::Table;
use crate::thinking_time::ThinkingTime;
use crate::{Event, saves};

/// Slow work for a worker. It is plain data, so it can cross to another thread or process.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Job {
    pub id: u64,
    /// Only the core reads it.
    pub input: Vec<u8>,
    /// When to tell the job to stop. Without it, the job ends by itself.
    pub time_limit_ms: Option<u32>,
}

impl Job {
    pub(crate) fn computer_move(id: u64, table: &Table, time: ThinkingTime) -> Self {
        let is_timed = table.options().level() == Some(Level::Master);
        Self {
            id,
            input: saves::write_table(table),
            time_limit_ms: is_timed.then(|| time.millis()),
        }
    }

    /// Does the work, and returns the event that reports it. `should_stop` must say yes once the
    /// time limit has passed.
    pub fn run(&self, should_stop: ShouldStop) -> Event {
        let table = saves::read_table(&self.input).ok();
        let action = table.and_then(|table| table.computer()?.act(table.game(), should_stop));
        match action.and_then(saves::word) {
            Some(word) => Event::JobDone { id: self.id, output: word.into_bytes() },
            None => self.failure(),
        }
    }

    /// The event that reports that the work could not be done.
    pub fn failure(&self) -> Event {
        Event::JobDone { id: self.id, output: Vec::new() }
    }
}
