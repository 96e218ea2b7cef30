//! Reads the library's old format, which is numbered JSON files instead of a database. A version 1
//! backup contains the same files, one on each line.

use std::sync::Arc;

use gomoku_records::Tree;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::database::Id;
use crate::game::{LibraryGame, Origin, StoredPlay};
use crate::saves::{Damage, decode, decode_up_to};
use crate::stores::library::MAX_GAME_BYTES;

const GAME_VERSION: u64 = 3;
/// The format version of board files, the board index and the catalogue.
const VERSION: u64 = 1;
/// The bytes that start each game. They can't occur inside a string, where JSON escapes quotes.
const GAME_START: &[u8] = br#"{"version":"#;
const MANY_GAMES_START: &[u8] = br#"{"version":3,"game":null,"games":["#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    version: u64,
    /// `None` if the game was deleted, or if the file uses `games`.
    game: Option<OldGame>,
    /// From version 3, a file may hold several games that were imported together, instead of
    /// `game`.
    #[serde(default)]
    games: Vec<GameFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OldGame {
    time_ms: u64,
    utc_offset_minutes: i16,
    imported_names: Option<[String; 2]>,
    play: StoredPlay,
    #[serde(default)]
    date: String,
    #[serde(default)]
    event: String,
    sgf: Option<String>,
}

#[derive(Deserialize)]
struct Catalogue {
    files: Vec<(u32, GameFile)>,
}

#[derive(Deserialize)]
struct BoardFile {
    /// `None` if the board was deleted.
    sgf: Option<String>,
}

/// The contents of `analyses.json`, the old index of analysis boards.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct BoardIndexFile {
    pub(super) lines: u8,
    pub(super) index: BoardIndex,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct BoardIndex {
    /// Each board's number, day, size, move count and title. The most recently changed board is
    /// last.
    pub(super) boards: Vec<(u32, i64, u8, usize, String)>,
    /// The number of the board that was open last, and the path to the position shown in it.
    pub(super) last: Option<(u32, Vec<u16>)>,
    pub(super) is_in_view: bool,
}

/// The raw bytes of a game that can't be read, and the reason why.
pub(crate) struct Remains {
    pub(crate) damage: Damage,
    pub(crate) bytes: Vec<u8>,
}

/// Parses the games in the file with this number. If it is damaged, the intact games are still
/// read.
pub(crate) fn read_games(number: u32, bytes: &[u8]) -> Vec<Result<LibraryGame, Remains>> {
    let mut games = Vec::new();
    match read_whole(number, 0, bytes) {
        Ok(whole) => games.extend(whole.into_iter().map(Ok)),
        Err(Damage::Newer) if !bytes.windows(9).any(|word| word == br#""games":["#) => {
            games.push(Err(Remains { damage: Damage::Newer, bytes: bytes.into() }));
        }
        Err(damage) => {
            salvage(number, bytes, &mut games);
            if games.is_empty() {
                games.push(Err(Remains { damage, bytes: bytes.into() }));
            }
        }
    }
    games
}

fn read_whole(number: u32, first_place: usize, bytes: &[u8]) -> Result<Vec<LibraryGame>, Damage> {
    decode_up_to::<GameFile>(MAX_GAME_BYTES, bytes, GAME_VERSION)?.games(number, first_place)
}

fn salvage(number: u32, bytes: &[u8], games: &mut Vec<Result<LibraryGame, Remains>>) {
    let mut rest = bytes.strip_prefix(MANY_GAMES_START).unwrap_or(bytes);
    while !rest.is_empty() {
        let next = rest.windows(GAME_START.len()).skip(1).position(|start| start == GAME_START);
        let next = next.map_or(rest.len(), |at| at + 1);
        // If the next game's start is damaged, `next` is too far on, so end at the first JSON
        // value.
        let mut values = serde_json::Deserializer::from_slice(&rest[..next]).into_iter();
        let is_json = rest.starts_with(b"{") && matches!(values.next(), Some(Ok(IgnoredAny)));
        let (piece, after) = rest.split_at(if is_json { values.byte_offset() } else { next });
        rest = after;
        match read_whole(number, games.len(), piece) {
            Ok(read) => games.extend(read.into_iter().map(Ok)),
            Err(_) if piece.iter().all(|byte| b",]}\r\n".contains(byte)) => {}
            Err(damage) => games.push(Err(Remains { damage, bytes: piece.into() })),
        }
    }
}

impl GameFile {
    fn games(self, number: u32, first_place: usize) -> Result<Vec<LibraryGame>, Damage> {
        let Some(old) = self.game else {
            let mut games = Vec::new();
            for file in self.games {
                games.extend(file.games(number, first_place + games.len())?);
            }
            return Ok(games);
        };
        // Derive the id from the file, so that a game is not added twice if an interrupted
        // migration reads its file again.
        let place = [number.into(), first_place as u64, old.time_ms].map(u64::to_le_bytes);
        let id = Id::derive(&[place.as_flattened(), old.play.moves.as_bytes()]);
        let (options, game, help) = old.play.replay()?;
        let source = old.sgf.map(Into::into);
        Ok(vec![LibraryGame {
            id,
            game,
            options,
            help,
            time_ms: old.time_ms,
            utc_offset_minutes: old.utc_offset_minutes,
            imported_names: old.imported_names,
            origin: Origin { date: old.date, event: old.event, source }.into(),
            // Version 1 counted assisted games too.
            is_tallied: options.rung().is_some() && (self.version == 1 || !help.is_any()),
        }])
    }
}

/// Returns the games in `catalogue.json` whose own files are missing. The catalogue contains copies
/// of the smaller game files.
pub(super) fn read_catalogue(bytes: &[u8], is_missing: impl Fn(u32) -> bool) -> Vec<LibraryGame> {
    let catalogue = decode_up_to::<Catalogue>(MAX_GAME_BYTES, bytes, VERSION);
    let files = catalogue.into_iter().flat_map(|catalogue| catalogue.files);
    let missing = files.filter(|&(number, _)| is_missing(number));
    missing.flat_map(|(number, file)| file.games(number, 0).unwrap_or_default()).collect()
}

pub(crate) fn board_id(number: u32, file: &[u8]) -> Id {
    Id::derive(&[&number.to_le_bytes(), file])
}

pub(crate) fn read_board(bytes: &[u8]) -> Result<Option<Arc<Tree>>, Damage> {
    let BoardFile { sgf } = decode_up_to(MAX_GAME_BYTES, bytes, VERSION)?;
    sgf.map(|sgf| Tree::from_sgf(&sgf).map(Arc::new).map_err(|_| Damage::Garbled)).transpose()
}

pub(super) fn read_board_index(bytes: &[u8]) -> Option<BoardIndexFile> {
    decode(bytes, VERSION).ok()
}
