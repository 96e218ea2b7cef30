//! The stored forms of the library's index and of its games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::format::{Damage, VERSION, decode, encode};
use super::game::StoredPlay;
use crate::library::{Index, Kept};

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
    game: Option<StoredKept>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredKept {
    time_ms: u64,
    utc_offset_minutes: i16,
    imported_names: Option<[String; 2]>,
    play: StoredPlay,
}

pub(crate) fn write_index(Index { next, games, results }: &Index) -> Vec<u8> {
    encode(&StoredIndex { version: VERSION, next: *next, games: *games, results: results.clone() })
}

pub(crate) fn read_index(bytes: &[u8]) -> Result<Index, Damage> {
    let StoredIndex { next, games, results, .. } = decode(bytes)?;
    Ok(Index { next, games, results })
}

/// The largest board and the longest names leave it far below the limit on size.
pub(crate) fn write_kept(kept: Option<&Kept>) -> Vec<u8> {
    let store = |kept: &Kept| StoredKept {
        time_ms: kept.time_ms,
        utc_offset_minutes: kept.utc_offset_minutes,
        imported_names: kept.imported_names.clone(),
        play: StoredPlay::new(kept.options, &kept.game, kept.help),
    };
    encode(&StoredFile { version: VERSION, game: kept.map(store) })
}

pub(crate) fn read_kept(bytes: &[u8]) -> Result<Option<Kept>, Damage> {
    let StoredFile { game, .. } = decode(bytes)?;
    let restore = |StoredKept { time_ms, utc_offset_minutes, imported_names, play }| {
        let (options, game, help) = play.replay()?;
        Ok(Kept { game, options, help, time_ms, utc_offset_minutes, imported_names })
    };
    game.map(restore).transpose()
}
