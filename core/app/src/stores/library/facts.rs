//! The data that the index stores for each game: enough to filter games, count results and build
//! the opening book.

use gomoku_rules::{Colour, Game, Player, Point, Size, WinRule};
use serde::{Deserialize, Serialize};

use super::stored::{read_game, write_game};
use crate::database::{IndexRow, Kind, NewRecord, Summary};
use crate::game::{GameSource, LibraryGame, Opponent, Options, Side, write_name};

pub(super) static GAMES: Kind =
    Kind { name: "game", index_name: "game-index", records_a_page: 2_048, summarise };

/// Indexes into an index row's `words`. Words 0 and 1 are the players' names.
pub(super) const EVENT: usize = 2;
pub(super) const DATE: usize = 3;

/// On a board up to this size, a point fits in one byte.
const MAX_SMALL_LINES: u8 = 16;

#[derive(Serialize, Deserialize)]
pub(super) struct Facts<'a> {
    pub(super) source: GameSource,
    /// The number of the computer's rung (its strength), in a game against the computer.
    pub(super) rung: Option<u8>,
    /// Whether side one placed the first stone. Against the computer and online, that is the user.
    does_side_one_start: bool,
    pub(super) lines: u8,
    /// The index of the game's rule in [`WinRule::ALL`].
    pub(super) rule: u8,
    pub(super) result: GameResult,
    pub(super) is_tallied: bool,
    pub(super) is_set_up: bool,
    /// The CRC-32 of the SGF text that is stored with an imported game, if there is any.
    pub(super) sgf_checksum: Option<u32>,
    pub(super) stones: &'a [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum GameResult {
    Unfinished,
    Drawn,
    /// `by_black` is `None` if the game ended during a Swap opening, before colours were chosen.
    Won {
        by_first_player: bool,
        by_black: Option<bool>,
    },
}

pub(crate) fn record_of(game: &LibraryGame) -> NewRecord {
    NewRecord { summary: summary_of(game), bytes: write_game(game) }
}

fn summarise(bytes: &[u8]) -> Summary {
    read_game(bytes).map_or_else(|_| Summary::of_unreadable(bytes), |game| summary_of(&game))
}

fn summary_of(kept: &LibraryGame) -> Summary {
    let LibraryGame { game, options, origin, .. } = kept;
    let facts = Facts {
        source: if kept.imported_names.is_some() {
            GameSource::Imported
        } else {
            options.mode().into()
        },
        rung: options.rung().map(|rung| rung.number()),
        does_side_one_start: options.starter == Side::One,
        lines: game.board().size().lines(),
        rule: rule_number(game.board().rule()),
        result: GameResult::of(game),
        is_tallied: kept.is_tallied,
        is_set_up: game.start().is_some(),
        sgf_checksum: origin.source.as_ref().map(|sgf| crc32fast::hash(sgf.as_bytes())),
        stones: &packed_stones(game),
    };
    let given_name = |player| write_name(options.names[options.side(player) as usize]);
    let given_names = || Player::ALL.map(|player| given_name(player).unwrap_or_default());
    let [first, second] = kept.imported_names.clone().unwrap_or_else(given_names);
    Summary {
        id: kept.id,
        time_ms: kept.time_ms,
        words: [first, second, origin.event.clone(), origin.date.clone()],
        details: postcard::to_extend(&facts, Vec::new()).expect("a vector takes any value"),
    }
}

pub(super) fn rule_number(rule: WinRule) -> u8 {
    WinRule::ALL.iter().take_while(|&&other| other != rule).count() as u8
}

pub(super) fn packed_stones(game: &Game) -> Vec<u8> {
    let mut bytes = Vec::new();
    for Point { column, row } in game.stones() {
        if game.board().size().lines() <= MAX_SMALL_LINES {
            bytes.push(column << 4 | row);
        } else {
            bytes.extend([column, row]);
        }
    }
    bytes
}

impl<'a> Facts<'a> {
    /// Decodes the facts in an index row. Returns `None` if the row's game is unreadable.
    pub(super) fn of(row: &IndexRow<'a>) -> Option<Self> {
        postcard::from_bytes(row.details).ok()
    }

    pub(super) fn has_size(&self, size: Size) -> bool {
        self.lines == size.lines()
    }

    /// The game's stone at `index`, counting from 0 in the order of play.
    pub(super) fn stone(&self, index: usize) -> Option<Point> {
        if self.lines <= MAX_SMALL_LINES {
            self.stones.get(index).map(|byte| Point::new(byte >> 4, byte & 15))
        } else {
            self.stones.as_chunks().0.get(index).map(|&[column, row]| Point::new(column, row))
        }
    }

    pub(super) fn side(&self, player: Player) -> Side {
        if (player == Player::First) == self.does_side_one_start { Side::One } else { Side::Two }
    }
}

impl GameResult {
    fn of(game: &Game) -> Self {
        match game.outcome().map(|outcome| outcome.winner()) {
            None => Self::Unfinished,
            Some(None) => Self::Drawn,
            Some(Some(winner)) => Self::Won {
                by_first_player: winner == Player::First,
                by_black: game.colour_of(winner).map(|colour| colour == Colour::Black),
            },
        }
    }

    pub(super) fn winner(self) -> Option<Player> {
        let Self::Won { by_first_player, .. } = self else { return None };
        Some(if by_first_player { Player::First } else { Player::Second })
    }

    pub(super) fn winning_colour(self) -> Option<Colour> {
        let Self::Won { by_black, .. } = self else { return None };
        Some(if by_black? { Colour::Black } else { Colour::White })
    }
}

/// The default names, such as "You", of players who gave no name, indexed by mode and then side.
pub(super) struct UsualNames([[String; 2]; 3]);

impl UsualNames {
    /// Builds the names in the current language.
    pub(super) fn new() -> Self {
        let computer = Opponent::Computer(gomoku_engine::Level::Easy.into());
        let opponents = [computer, Opponent::Friend, Opponent::Online];
        Self(opponents.map(|opponent| Side::ALL.map(|side| Options::new(opponent).name(side))))
    }

    pub(super) fn map(self, change: impl Fn(&str) -> String) -> Self {
        Self(self.0.map(|names| names.map(|name| change(&name))))
    }

    /// The player's default name, or `None` if the game is imported or the player gave a name.
    pub(super) fn of(&self, row: &IndexRow, facts: &Facts, player: Player) -> Option<&str> {
        let names = self.0.get(facts.source as usize)?;
        row.word(player as usize).is_empty().then(|| names[facts.side(player) as usize].as_str())
    }
}
