//! The numbered files in which the library was kept before it had a database. Backups of version 1
//! hold the same, a file to a line.

use std::sync::Arc;

use gomoku_records::Tree;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::database::Id;
use crate::game::{LibraryGame, Origin, StoredPlay};
use crate::saves::{Damage, decode, decode_up_to};
use crate::stores::library::MAX_GAME_BYTES;

const GAME_VERSION: u64 = 3;
/// Of the boards, their index and the catalogue.
const VERSION: u64 = 1;
/// Each game starts so. JSON escapes a quote within a text, so nothing else does.
const GAME_START: &[u8] = br#"{"version":"#;
const MANY_GAMES_START: &[u8] = br#"{"version":3,"game":null,"games":["#;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    version: u64,
    /// A deleted game left none.
    game: Option<OldGame>,
    /// In its place, from version 3: games that came in together.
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
    /// A deleted board left none.
    sgf: Option<String>,
}

/// `analyses.json`.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct BoardIndexFile {
    pub(super) lines: u8,
    pub(super) index: BoardIndex,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct BoardIndex {
    /// Each board's number, day, size, moves and title. The one that was changed last comes last.
    pub(super) boards: Vec<(u32, i64, u8, usize, String)>,
    /// The number of the board that was open last, and the place in it.
    pub(super) last: Option<(u32, Vec<u16>)>,
    pub(super) is_in_view: bool,
}

/// What is left of a game that can't be read.
pub(crate) struct Remains {
    pub(crate) damage: Damage,
    pub(crate) bytes: Vec<u8>,
}

/// The games of the file with this number. Damage costs only the games that it touches.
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
        // If the damage is to the start of the next game, this one ends before that.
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
        // A kill may have the same file read again, and its games must then be known.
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

/// The games of `catalogue.json`, a copy of the small files, whose own files are missing.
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
