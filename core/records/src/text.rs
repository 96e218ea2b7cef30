//! Detects which text format a file is in, and parses it a few games at a time.

use std::collections::VecDeque;

use crate::draft::Draft;
use crate::fault::Fault;
use crate::renjunet::{self, Database, line_ends};
use crate::{contest, move_text, psq, sgf, yixin};

/// How much text is buffered before its complete games are parsed. It is about a hundred games.
const WINDOW_BYTES: usize = 24 * 1_024;
/// The most text that is buffered with no game ending in it. SGF is exempt, as a tree can be
/// longer.
const MAX_WINDOW_BYTES: usize = 32 << 20;

pub(crate) struct TextReader {
    /// The buffered text, from the start of the first game that has not been parsed.
    unread: String,
    first_line: usize,
    /// The length that `unread` must reach before it is searched for complete games again.
    window: usize,
    /// The text's format, which is fixed once the first games have been parsed.
    format: Option<TextFormat>,
    database: Database,
    found: VecDeque<Found>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum TextFormat {
    Sgf,
    Psq,
    Contest,
    RenjuNet,
    Yixin,
    Moves,
    Noise,
}

enum Found {
    Sgf { text: String, games: VecDeque<sgf::Unread> },
    Read(Box<Result<Draft, Fault>>),
}

impl TextReader {
    pub(crate) fn new() -> Self {
        Self {
            unread: String::new(),
            first_line: 1,
            window: WINDOW_BYTES,
            format: None,
            database: Database::default(),
            found: VecDeque::new(),
        }
    }

    /// Adds more text, and parses any complete games. After an error, don't call it again. The
    /// games before the error can still be taken.
    pub(crate) fn push(&mut self, text: &str, is_last: bool) -> Result<(), Fault> {
        self.unread += text;
        if !is_last && self.unread.len() < self.window {
            return Ok(());
        }
        let format = self.format.unwrap_or_else(|| TextFormat::of(&self.unread));
        let length = self.unread.len();
        self.database.has_ended = is_last;
        if let Err(fault) = self.read(format, is_last) {
            self.database.has_ended = true;
            return Err(fault);
        }
        if self.unread.len() < length {
            self.format = Some(format);
        }
        if self.unread.len() > MAX_WINDOW_BYTES && format != TextFormat::Sgf {
            return Err(Fault::NotARecord);
        }
        // Doubling the window keeps one long game from being scanned again for every piece.
        self.window = WINDOW_BYTES.max(2 * self.unread.len());
        Ok(())
    }

    fn read(&mut self, format: TextFormat, is_last: bool) -> Result<(), Fault> {
        let games = match format {
            TextFormat::Sgf => {
                let mut games = sgf::split(&self.unread, self.first_line);
                let unfinished = if is_last { None } else { games.pop() };
                if !games.is_empty() {
                    let text = self.take(unfinished.map_or(self.unread.len(), |game| game.start));
                    self.found.push_back(Found::Sgf { text, games: games.into() });
                }
                return Ok(());
            }
            TextFormat::RenjuNet => {
                let length = self.database.read(&self.unread, self.first_line)?;
                self.take(length);
                return Ok(());
            }
            TextFormat::Psq => psq::read(&self.take_whole_games(psq::last_start, is_last)),
            TextFormat::Contest => {
                contest::read(&self.take_whole_games(contest::last_start, is_last))
            }
            TextFormat::Yixin if is_last => yixin::read(&self.unread).map(|game| vec![game]),
            TextFormat::Yixin => None,
            TextFormat::Moves => self.read_moves(is_last)?,
            TextFormat::Noise => return Err(Fault::NotARecord),
        };
        self.found.extend(games.into_iter().flatten().map(|game| Found::Read(game.into())));
        Ok(())
    }

    fn read_moves(&mut self, is_last: bool) -> Result<Option<Vec<Result<Draft, Fault>>>, Fault> {
        if is_last {
            return match move_text::read(&self.unread) {
                // Text after the last game is not an error, even if it holds no game.
                Err(Fault::NoMoves | Fault::NotARecord | Fault::LinkWithoutMoves)
                    if self.format.is_some() =>
                {
                    Ok(None)
                }
                games => games.map(Some),
            };
        }
        let (games, rest) = move_text::read_so_far(&self.unread)?;
        if !games.is_empty() {
            self.unread = rest;
        }
        Ok(Some(games))
    }

    fn take_whole_games(&mut self, last_start: fn(&str) -> Option<usize>, is_last: bool) -> String {
        let length =
            if is_last { self.unread.len() } else { last_start(&self.unread).unwrap_or(0) };
        self.take(length)
    }

    fn take(&mut self, length: usize) -> String {
        let rest = self.unread.split_off(length);
        let taken = std::mem::replace(&mut self.unread, rest);
        self.first_line += line_ends(&taken);
        taken
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.found.is_empty() && self.database.is_empty()
    }

    pub(crate) fn next_game(&mut self) -> Option<Result<Draft, Fault>> {
        let game = match self.found.pop_front() {
            None => self.database.next_game()?,
            Some(Found::Read(game)) => *game,
            Some(Found::Sgf { text, mut games }) => {
                let game = games.pop_front()?.read(&text);
                if !games.is_empty() {
                    self.found.push_front(Found::Sgf { text, games });
                }
                return Some(game);
            }
        };
        Some(game.and_then(Draft::keep_passes))
    }
}

impl TextFormat {
    fn of(text: &str) -> Self {
        if sgf::is_sgf(text) {
            Self::Sgf
        } else if psq::read(text).is_some() {
            Self::Psq
        } else if contest::read(text).is_some() {
            Self::Contest
        } else if renjunet::is_database(text) {
            Self::RenjuNet
        } else if yixin::read(text).is_some() {
            Self::Yixin
        } else if is_noise(text) {
            Self::Noise
        } else {
            Self::Moves
        }
    }
}

/// Whether the text has so many control characters that it must be binary data. Such data often has
/// a letter before a digit, which would be read as a move.
fn is_noise(text: &str) -> bool {
    let controls = text.chars().filter(|letter| letter.is_control() && !letter.is_whitespace());
    controls.count() > 1 + text.len() / 100
}
