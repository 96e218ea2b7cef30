//! The manager's end of the Gomocup protocol.

use std::fmt;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use gomoku_rules::{Game, Point, Settings, WinRule};

/// For starting up, and for a move that has no time limit.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);
/// Some programs drop a command that arrives just after they have printed a move.
const COMMAND_DELAY: Duration = Duration::from_millis(2);
const MAX_LINE_BYTES: u64 = 64 * 1024;

/// A program, and the limits on its moves.
pub(crate) struct Entrant {
    pub(crate) path: PathBuf,
    pub(crate) args: Vec<String>,
    pub(crate) time: Option<Duration>,
    /// For the whole game.
    pub(crate) clock: Option<Duration>,
    pub(crate) grace: Duration,
    /// 0 is no limit.
    pub(crate) nodes: u64,
    pub(crate) threads: usize,
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path.file_name().unwrap_or_default().display())?;
        self.args.iter().try_for_each(|arg| write!(f, " {arg}"))
    }
}

/// An entrant, running for one game.
pub(crate) struct Program<'a> {
    entrant: &'a Entrant,
    child: Child,
    input: ChildStdin,
    lines: Receiver<String>,
    knows_the_board: bool,
    time_left: Option<Duration>,
}

impl<'a> Program<'a> {
    pub(crate) fn start(entrant: &'a Entrant, settings: Settings) -> Result<Self> {
        let mut child = Command::new(&entrant.path)
            .args(&entrant.args)
            // Programs look for their configuration beside themselves.
            .current_dir(entrant.path.parent().context("a program is in a folder")?)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let mut program = Self {
            entrant,
            child,
            input,
            lines: lines_of(output),
            knows_the_board: false,
            time_left: entrant.clock,
        };

        program.send(&format!("START {}", settings.size().lines()))?;
        let reply = program.receive(DEFAULT_TIMEOUT)?;
        ensure!(reply.eq_ignore_ascii_case("OK"), "it answered START with {reply:?}");
        program.send(&format!(
            "INFO rule {}\nINFO timeout_match {}\nINFO timeout_turn {}\nINFO max_node {}",
            match settings.rule() {
                WinRule::Freestyle => 0,
                WinRule::ExactFive => 1,
                WinRule::Renju => 4,
            },
            entrant.clock.unwrap_or_default().as_millis(),
            entrant.time.unwrap_or(DEFAULT_TIMEOUT).as_millis(),
            entrant.nodes,
        ))?;
        if entrant.threads > 1 {
            program.send(&format!("INFO thread_num {}", entrant.threads))?;
        }
        Ok(program)
    }

    /// Its move, and how long that took.
    pub(crate) fn ask(&mut self, game: &Game) -> Result<(Point, Duration)> {
        let top = game.board().size().lines() - 1;
        let write = |point: Point| format!("{},{}", point.column, top - point.row);
        let command = match game.stones().next_back().filter(|_| self.knows_the_board) {
            Some(last) => format!("TURN {}", write(last)),
            None => {
                let own = Some(game.to_move());
                let owner = |point| if game.board().stone(point) == own { 1 } else { 2 };
                let stones = game.stones().map(|at| format!("{},{}\n", write(at), owner(at)));
                format!("BOARD\n{}DONE", stones.collect::<String>())
            }
        };
        self.knows_the_board = true;

        std::thread::sleep(COMMAND_DELAY);
        if let Some(left) = self.time_left {
            self.send(&format!("INFO time_left {}", left.as_millis()))?;
        }
        let start = Instant::now();
        self.send(&command)?;
        let limit = self.entrant.time.into_iter().chain(self.time_left).min();
        let reply = self.receive(limit.unwrap_or(DEFAULT_TIMEOUT) + self.entrant.grace)?;
        let time = start.elapsed();
        self.time_left = self.time_left.map(|left| left.saturating_sub(time));

        let number = |text: &str| text.trim().parse().ok().filter(|&number: &u8| number <= top);
        let point =
            reply.split_once(',').and_then(|(x, y)| Some(Point::new(number(x)?, top - number(y)?)));
        Ok((point.with_context(|| format!("{reply:?} is not a point on the board"))?, time))
    }

    fn send(&mut self, lines: &str) -> Result<()> {
        self.input.write_all(format!("{lines}\n").as_bytes()).ok().context("it has exited")
    }

    /// The next line that is not chatter.
    fn receive(&self, limit: Duration) -> Result<String> {
        let deadline = Instant::now() + limit;
        loop {
            let left = deadline.checked_duration_since(Instant::now());
            match left.map_or(Err(RecvTimeoutError::Timeout), |left| self.lines.recv_timeout(left))
            {
                Ok(line) if is_chatter(&line) => {}
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => bail!("no answer in {} ms", limit.as_millis()),
                Err(RecvTimeoutError::Disconnected) => bail!("it has exited"),
            }
        }
    }
}

impl Drop for Program<'_> {
    fn drop(&mut self) {
        // Each step fails only if the program has gone already.
        let _ = self.send("END");
        std::thread::sleep(COMMAND_DELAY);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn is_chatter(line: &str) -> bool {
    let first_word = line.split_whitespace().next();
    first_word.is_none_or(|word| ["MESSAGE", "DEBUG"].contains(&word.to_uppercase().as_str()))
}

/// Reads on a thread, since a pipe can't be read with a timeout.
fn lines_of(output: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(1024);
    std::thread::spawn(move || {
        let (mut output, mut line) = (BufReader::new(output), Vec::new());
        while output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
            && sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_ok()
        {
            line.clear();
        }
    });
    lines
}
