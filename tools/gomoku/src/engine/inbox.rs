//! The manager's lines. A thread reads them, so that a stop or `END` reaches a search.

use std::cell::Cell;
use std::io::BufRead;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use anyhow::Result;
use gomoku_rules::Size;

use crate::input::next_line;

/// An `END` that follows a command so closely was piped in with it, and its answer is wanted.
const SAME_BREATH: Duration = Duration::from_millis(20);
const MAX_WAITING_LINES: usize = 1_024;

pub(super) struct Inbox {
    lines: Receiver<Result<String>>,
    ahead: Arc<Ahead>,
    taken: Cell<usize>,
}

/// What is among the lines that wait.
#[derive(Default)]
struct Ahead {
    stops: AtomicUsize,
    end: OnceLock<End>,
}

struct End {
    lines_before: usize,
    follows_a_pause: bool,
}

pub(super) fn is_stop(line: &str) -> bool {
    ["STOP", "YXSTOP"].iter().any(|word| line.eq_ignore_ascii_case(word))
}

impl Inbox {
    pub(super) fn of(mut input: impl BufRead + Send + 'static) -> Self {
        let ((sender, lines), ahead) =
            (mpsc::sync_channel(MAX_WAITING_LINES), Arc::<Ahead>::default());
        let noted = Arc::clone(&ahead);
        std::thread::spawn(move || {
            for lines_before in 0.. {
                let start = Instant::now();
                let Some(line) = next_line(&mut input).transpose() else { break };
                let text = line.as_deref().unwrap_or_default();
                noted.stops.fetch_add(is_stop(text).into(), Ordering::Relaxed);
                if text.eq_ignore_ascii_case("END") {
                    let follows_a_pause = start.elapsed() > SAME_BREATH;
                    noted.end.get_or_init(|| End { lines_before, follows_a_pause });
                }
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { lines, ahead, taken: Cell::new(0) }
    }

    /// Nothing, at `END` or the end of the input.
    pub(super) fn line(&self) -> Result<Option<String>> {
        let Some(line) = self.lines.recv().ok().transpose()? else { return Ok(None) };
        self.taken.set(self.taken.get() + 1);
        self.ahead.stops.fetch_sub(is_stop(&line).into(), Ordering::Relaxed);
        Ok(Some(line).filter(|line| !line.eq_ignore_ascii_case("END")))
    }

    /// The lines up to `DONE`, or nothing if the conversation ends first.
    pub(super) fn block(&self) -> Result<Option<Vec<String>>> {
        let mut lines = Vec::new();
        while let Some(line) = self.line()? {
            if line.eq_ignore_ascii_case("DONE") {
                return Ok(Some(lines));
            }
            // One line more than a board can hold is enough to draw an error.
            if !line.is_empty() && lines.len() <= Size::MAX.area() {
                lines.push(line);
            }
        }
        Ok(None)
    }

    pub(super) fn has_end(&self) -> bool {
        self.ahead.end.get().is_some()
    }

    /// Whether the manager has said `END` while it waited for this answer, and so wants none.
    pub(super) fn has_hung_up(&self) -> bool {
        let end = self.ahead.end.get();
        end.is_some_and(|end| end.follows_a_pause && end.lines_before == self.taken.get())
    }

    pub(super) fn interrupts(&self) -> bool {
        self.ahead.stops.load(Ordering::Relaxed) > 0 || self.has_hung_up()
    }
}
