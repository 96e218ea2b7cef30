//! The manager's lines. A thread reads them, so that a stop or `END` reaches a search.

use std::cell::RefCell;
use std::io::BufRead;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use gomoku_rules::Size;

use crate::input::next_line;

/// An `END` that follows a command so closely was piped in with it, and its answer is wanted.
const SAME_BREATH: Duration = Duration::from_millis(20);
/// The same for the end of the input, which waits for the script's process to exit.
const SAME_SCRIPT: Duration = Duration::from_millis(200);
const MAX_WAITING_LINES: usize = 1_024;
const SEARCH_COMMANDS: [&str; 6] =
    ["BEGIN", "TURN", "BOARD", "SWAP2BOARD", "YXNBEST", "YXSWAP2STEP"];

pub(super) struct Inbox {
    lines: Receiver<(Result<String>, Arc<Signals>)>,
    /// Those of the last line that was taken.
    signals: RefCell<Arc<Signals>>,
    has_end: Arc<AtomicBool>,
}

/// What the manager has said after asking for one search, and before asking for the next.
#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    hang_up: AtomicBool,
}

pub(super) fn is_stop(line: &str) -> bool {
    ["STOP", "YXSTOP"].iter().any(|word| line.eq_ignore_ascii_case(word))
}

impl Inbox {
    pub(super) fn of(mut input: impl BufRead + Send + 'static) -> Self {
        let (sender, lines) = mpsc::sync_channel(MAX_WAITING_LINES);
        let inbox = Self { lines, signals: RefCell::default(), has_end: Arc::default() };
        let has_end = Arc::clone(&inbox.has_end);
        std::thread::spawn(move || {
            let (mut signals, mut silence) = (Arc::<Signals>::default(), Duration::ZERO);
            loop {
                let start = Instant::now();
                // The end of the input ends a search too.
                let line = next_line(&mut input).transpose();
                let is_closed = line.is_none();
                let line = line.unwrap_or_else(|| Ok("END".into()));
                silence += start.elapsed();
                let text = line.as_deref().unwrap_or_default().to_ascii_uppercase();
                if SEARCH_COMMANDS.iter().any(|command| text.starts_with(command)) {
                    signals = Arc::default();
                }
                if text == "END" {
                    // A script that has only closed the input may still be reading the output.
                    if is_closed {
                        signals.stop.fetch_or(silence > SAME_SCRIPT, Ordering::Relaxed);
                    } else {
                        signals.hang_up.store(silence > SAME_BREATH, Ordering::Relaxed);
                    }
                    has_end.store(true, Ordering::Relaxed);
                } else if is_stop(&text) {
                    signals.stop.store(true, Ordering::Relaxed);
                } else if !text.is_empty() && !text.starts_with("INFO") {
                    silence = Duration::ZERO;
                }
                if sender.send((line, Arc::clone(&signals))).is_err() || text == "END" {
                    break;
                }
            }
        });
        inbox
    }

    /// Nothing, at `END` or the end of the input.
    pub(super) fn line(&self) -> Result<Option<String>> {
        let Ok((line, signals)) = self.lines.recv() else { return Ok(None) };
        self.signals.replace(signals);
        Ok(Some(line?).filter(|line| !line.eq_ignore_ascii_case("END")))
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
        self.has_end.load(Ordering::Relaxed)
    }

    /// Whether the manager has said `END` while it waited for this answer, and so wants none.
    pub(super) fn has_hung_up(&self) -> bool {
        self.signals.borrow().hang_up.load(Ordering::Relaxed)
    }

    pub(super) fn interrupts(&self) -> bool {
        self.signals.borrow().stop.load(Ordering::Relaxed) || self.has_hung_up()
    }
}
