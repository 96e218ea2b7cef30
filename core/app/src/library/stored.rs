//! `library.json`, `game-N.json` and `catalogue.json`.

use std::collections::BTreeMap;

use gomoku_records::MAX_RECORD_BYTES;
use serde::{Deserialize, Serialize};

use super::index::Index;
use crate::game::{LibraryGame, Origin, StoredPlay};
use crate::saves::{Damage, decode, decode_up_to, encode};

const INDEX_VERSION: u64 = 1;
const GAME_VERSION: u64 = 3;
const CACHE_VERSION: u64 = 1;
/// A file may hold a whole record, which JSON can make twice as long.
const MAX_BYTES: usize = 3 * MAX_RECORD_BYTES as usize;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredIndex {
    version: u64,
    next: u32,
    games: u32,
    results: BTreeMap<String, [u32; 3]>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredFile {
    version: u64,
    /// A deleted game leaves none.
    game: Option<StoredGame>,
    /// In its place, from version 3: games that came in together.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    games: Vec<StoredFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    time_ms: u64,
    utc_offset_minutes: i16,
    imported_names: Option<[String; 2]>,
    play: StoredPlay,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    date: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    event: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sgf: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredCache {
    version: u64,
    files: Vec<(u32, StoredFile)>,
}

pub(super) fn write_index(Index { next, games, results }: &Index) -> Vec<u8> {
    encode(&StoredIndex {
        version: INDEX_VERSION,
        next: *next,
        games: *games,
        results: results.clone(),
    })
}

pub(super) fn read_index(bytes: &[u8]) -> Result<Index, Damage> {
    let StoredIndex { next, games, results, .. } = decode(bytes, INDEX_VERSION)?;
    Ok(Index { next, games, results })
}

pub(crate) fn write_games(games: &[LibraryGame]) -> Vec<u8> {
    encode(&StoredFile::of(games))
}

pub(crate) fn read_games(bytes: &[u8]) -> Result<Vec<LibraryGame>, Damage> {
    decode_up_to::<StoredFile>(MAX_BYTES, bytes, GAME_VERSION)?.games()
}

pub(super) fn write_cache<'a>(files: impl Iterator<Item = (u32, &'a [LibraryGame])>) -> Vec<u8> {
    let files = files.map(|(number, games)| (number, StoredFile::of(games))).collect();
    encode(&StoredCache { version: CACHE_VERSION, files })
}

pub(super) fn read_cache(bytes: &[u8]) -> Result<Vec<(u32, Vec<LibraryGame>)>, Damage> {
    let StoredCache { files, .. } = decode_up_to(MAX_BYTES, bytes, CACHE_VERSION)?;
    files.into_iter().map(|(number, file)| Ok((number, file.games()?))).collect()
}

impl StoredFile {
    fn of(games: &[LibraryGame]) -> Self {
        let game = match games {
            [] => return Self { version: 1, game: None, games: Vec::new() },
            [game] => game,
            _ => {
                return Self {
                    version: 3,
                    game: None,
                    games: games.chunks(1).map(Self::of).collect(),
                };
            }
        };
        let (play, Origin { date, event, source }) =
            (StoredPlay::new(game.options, &game.game, game.help), &*game.origin);
        let version = match game.options.rung() {
            _ if *game.origin != Origin::default() => 3,
            Some(_) if !game.is_tallied => 2,
            _ => play.version(),
        };
        let stored = StoredGame {
            time_ms: game.time_ms,
            utc_offset_minutes: game.utc_offset_minutes,
            imported_names: game.imported_names.clone(),
            play,
            date: date.clone(),
            event: event.clone(),
            sgf: source.as_deref().map(String::from),
        };
        Self { version, game: Some(stored), games: Vec::new() }
    }

    fn games(self) -> Result<Vec<LibraryGame>, Damage> {
        let Some(StoredGame {
            time_ms,
            utc_offset_minutes,
            imported_names,
            play,
            date,
            event,
            sgf,
        }) = self.game
        else {
            let files: Result<Vec<_>, _> = self.games.into_iter().map(Self::games).collect();
            return Ok(files?.into_iter().flatten().collect());
        };
        let (options, game, help) = play.replay()?;
        // Version 1 counted assisted games too, and deleting one must take it out again.
        let is_tallied = options.rung().is_some() && (self.version == 1 || !help.is_any());
        let origin = Origin { date, event, source: sgf.map(Into::into) }.into();
        Ok(vec![LibraryGame {
            game,
            options,
            help,
            time_ms,
            utc_offset_minutes,
            imported_names,
            origin,
            is_tallied,
        }])
    }
}
