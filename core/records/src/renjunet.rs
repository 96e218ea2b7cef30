//! RenjuNet's XML: games on 15×15, with their players, tournaments and rules in tables of their own.

use std::collections::{BTreeMap, VecDeque};

use gomoku_rules::{Action, Colour, Size, WinRule};
use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use crate::draft::{Draft, Ending};
use crate::fault::{Fault, Flaw, MAX_GAMES};

/// The most attributes allowed in one XML tag. A game's tag has about a dozen.
const MAX_ATTRIBUTES: usize = 100;
/// The most rows allowed in one table. RenjuNet's largest table has a fiftieth of this.
const MAX_ROWS: usize = 500_000;
/// The longest allowed XML tag, or run of text.
const MAX_TOKEN_BYTES: usize = 1 << 20;

/// A streaming parser for a RenjuNet database.
#[derive(Default)]
pub(crate) struct Database {
    players: Table,
    tournaments: Table,
    rules: Table,
    /// The game whose end has not come yet.
    open_game: Option<GameRow>,
    is_in_moves: bool,
    games: VecDeque<GameRow>,
    is_closed: bool,
    /// No more of the file will come.
    pub(crate) has_ended: bool,
}

#[derive(Default)]
struct Table {
    rows: BTreeMap<String, Row>,
    is_closed: bool,
}

struct Row {
    name: String,
    /// A tournament's first day.
    start: String,
}

/// One `<game>` element. `black`, `white`, `tournament` and `rule` are ids of rows in the tables.
struct GameRow {
    black: String,
    white: String,
    tournament: String,
    rule: String,
    result: String,
    moves: String,
}

pub(crate) fn is_database(text: &str) -> bool {
    text.trim_start().starts_with('<') && text.contains("<database")
}

impl Database {
    /// Parses the complete XML tokens in `text`, and returns how many bytes it consumed.
    /// `first_line` is the line of the file on which `text` starts.
    pub(crate) fn read(&mut self, text: &str, first_line: usize) -> Result<usize, Fault> {
        let end = if self.has_ended { text.len() } else { text.rfind('<').unwrap_or(0) };
        let mut reader = quick_xml::Reader::from_str(&text[..end]);
        // Parse leniently: the text is only a piece of the file, and names may have bare
        // ampersands.
        let config = reader.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        config.expand_empty_elements = true;
        let read = loop {
            let start = reader.buffer_position() as usize;
            match reader.read_event() {
                Ok(Event::Eof) => break end,
                Ok(event) => self.take(event)?,
                Err(quick_xml::Error::Syntax(_)) => break start,
                Err(_) => return Err(Fault::BrokenXml(first_line + line_ends(&text[..start]))),
            }
        };
        if self.has_ended && !self.is_closed {
            return Err(Fault::CutShort);
        }
        if text.len() - read > MAX_TOKEN_BYTES {
            return Err(Fault::TooManyProperties);
        }
        Ok(read)
    }

    fn take(&mut self, event: Event) -> Result<(), Fault> {
        match event {
            Event::Start(tag) => self.open(&tag)?,
            Event::End(tag) => self.close(tag.name().0)?,
            Event::Text(text) => self.add_moves(&text)?,
            Event::CData(text) => self.add_moves(&text)?,
            Event::GeneralRef(name) => match name.resolve_char_ref() {
                Ok(Some(letter)) => self.add_moves(&letter.to_string())?,
                _ => self.add_moves(&format!("&{};", &*name))?,
            },
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, tag: &BytesStart) -> Result<(), Fault> {
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false).flatten() {
            if attributes.len() == MAX_ATTRIBUTES {
                return Err(Fault::TooManyProperties);
            }
            attributes.push(attribute);
        }
        let value = |name: &str| match attributes.iter().find(|found| found.key.0 == name) {
            Some(found) => {
                let unescaped = found.normalized_value(XmlVersion::Implicit1_0);
                unescaped.unwrap_or_else(|_| found.value.clone()).into_owned()
            }
            None => String::new(),
        };
        let table = match tag.name().0 {
            "player" => &mut self.players,
            "tournament" => &mut self.tournaments,
            "rule" => &mut self.rules,
            "game" => {
                self.close("game")?;
                self.open_game = Some(GameRow {
                    black: value("black"),
                    white: value("white"),
                    tournament: value("tournament"),
                    rule: value("rule"),
                    result: value("bresult"),
                    moves: String::new(),
                });
                return Ok(());
            }
            name => {
                self.is_in_moves |= name == "move";
                return Ok(());
            }
        };
        if table.rows.len() == MAX_ROWS {
            return Err(Fault::TooManyProperties);
        }
        let name = format!("{} {}", value("name"), value("surname"));
        table.rows.insert(value("id"), Row { name, start: value("start") });
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<(), Fault> {
        match name {
            "players" => self.players.is_closed = true,
            "tournaments" => self.tournaments.is_closed = true,
            "rules" => self.rules.is_closed = true,
            "database" => self.is_closed = true,
            "move" => {
                self.add_moves(" ")?;
                self.is_in_moves = false;
            }
            "game" if self.games.len() > MAX_GAMES => return Err(Fault::TooManyGames),
            "game" => {
                self.is_in_moves = false;
                self.games.extend(self.open_game.take());
            }
            _ => {}
        }
        Ok(())
    }

    fn add_moves(&mut self, text: &str) -> Result<(), Fault> {
        if let Some(game) = self.open_game.as_mut().filter(|_| self.is_in_moves) {
            game.moves += text;
            if game.moves.len() > MAX_TOKEN_BYTES {
                return Err(Fault::LineTooLong);
            }
        }
        Ok(())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.games.is_empty()
    }

    /// The next game, unless it waits for a table that comes later in the file.
    pub(crate) fn next_game(&mut self) -> Option<Result<Draft, Fault>> {
        let game = self.games.front()?;
        let is_ready = self.players.can_answer(&game.black)
            && self.players.can_answer(&game.white)
            && self.tournaments.can_answer(&game.tournament)
            && self.rules.can_answer(&game.rule);
        if !is_ready && !self.has_ended {
            return None;
        }
        let game = self.games.pop_front()?;
        Some(self.draft_of(&game))
    }

    fn draft_of(&self, game: &GameRow) -> Result<Draft, Fault> {
        let mut draft = Draft { size: Some(Size::TOURNAMENT), ..Draft::default() };
        draft.names.by_colour = true;
        for (name, id) in draft.names.both.iter_mut().zip([&game.black, &game.white]) {
            if let Some(player) = self.players.rows.get(id) {
                name.clone_from(&player.name);
            }
        }
        if let Some(tournament) = self.tournaments.rows.get(&game.tournament) {
            draft.event.clone_from(&tournament.name);
            draft.date.clone_from(&tournament.start);
        }
        if let Some(rule) = self.rules.rows.get(&game.rule) {
            let is_gomoku = rule.name.to_lowercase().contains("gomoku");
            draft.rule = Some(if is_gomoku { WinRule::ExactFive } else { WinRule::Renju });
        }
        draft.closing = (!game.result.is_empty()).then(|| format!("bresult={}", game.result));
        draft.ending = match game.result.as_str() {
            "1" => Some(Ending::Lost(Colour::White)),
            "0" => Some(Ending::Lost(Colour::Black)),
            "0.5" => Some(Ending::Exactly(Action::AgreeDraw)),
            _ => None,
        };
        for word in game.moves.split_whitespace() {
            match word.parse() {
                Ok(point) => draft.push(Action::Place(point), word)?,
                Err(_) if word == "pass" || word == "--" => draft.pass(),
                Err(_) => return Err(draft.flaw(word, Flaw::NotAMove)),
            }
        }
        if draft.is_empty() { Err(Fault::NoMoves) } else { Ok(draft) }
    }
}

impl Table {
    fn can_answer(&self, id: &str) -> bool {
        self.is_closed || id.is_empty()
    }
}

pub(crate) fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
