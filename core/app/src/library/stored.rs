//! `library.json` and `game-N.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::index::Index;
use crate::game::{LibraryGame, StoredPlay};
use crate::saves::{Damage, decode, encode};

const INDEX_VERSION: u64 = 1;
const GAME_VERSION: u64 = 2;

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
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    time_ms: u64,
    utc_offset_minutes: i16,
    imported_names: Option<[String; 2]>,
    play: StoredPlay,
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

/// The largest board and the longest names leave it far below the limit on size.
pub(super) fn write_game(game: Option<&LibraryGame>) -> Vec<u8> {
    let store = |game: &LibraryGame| StoredGame {
        time_ms: game.time_ms,
        utc_offset_minutes: game.utc_offset_minutes,
        imported_names: game.imported_names.clone(),
        play: StoredPlay::new(game.options, &game.game, game.help),
    };
    let is_left_out = game.is_some_and(|game| game.options.rung().is_some() && !game.is_tallied);
    let game = game.map(store);
    let version = if is_left_out { 2 } else { game.as_ref().map_or(1, |game| game.play.version()) };
    encode(&StoredFile { version, game })
}

pub(super) fn read_game(bytes: &[u8]) -> Result<Option<LibraryGame>, Damage> {
    let StoredFile { game, version } = decode(bytes, GAME_VERSION)?;
    let restore = |StoredGame { time_ms, utc_offset_minutes, imported_names, play }| {
        let (options, game, help) = play.replay()?;
        // Version 1 counted assisted games too, and deleting one must take it out again.
        let is_tallied = options.rung().is_some() && (version == 1 || !help.is_any());
        Ok(LibraryGame {
            game,
            options,
            help,
            time_ms,
            utc_offset_minutes,
            imported_names,
            is_tallied,
        })
    };
    game.map(restore).transpose()
}
