//! The stored formats of a library game and of `library.json`.

use serde::{Deserialize, Serialize};

use crate::database::Id;
use crate::game::{LibraryGame, Origin, StoredPlay};
use crate::saves::{Damage, decode, decode_up_to, encode};

const GAME_VERSION: u64 = 4;
const STATE_VERSION: u64 = 2;
/// The size limit of a stored game. Version 3 of the format allowed 32 MB of SGF, which JSON
/// escaping can make three times as long.
pub(crate) const MAX_GAME_BYTES: usize = 96 << 20;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    version: u64,
    id: Id,
    time_ms: u64,
    utc_offset_minutes: i16,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    imported_names: Option<[String; 2]>,
    play: StoredPlay,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    in_results: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    date: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    event: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    sgf: Option<String>,
}

/// The contents of `library.json`, which let the home page show the number of games without opening
/// the database. Version 1 of the file has extra fields, which are ignored.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredState {
    version: u64,
    pub(super) games: usize,
    #[serde(default)]
    pub(super) is_importing: bool,
}

pub(super) fn write_state(games: usize, is_importing: bool) -> Vec<u8> {
    encode(&StoredState { version: STATE_VERSION, games, is_importing })
}

pub(super) fn read_state(bytes: &[u8]) -> Result<StoredState, Damage> {
    decode(bytes, STATE_VERSION)
}

pub(crate) fn write_game(game: &LibraryGame) -> Vec<u8> {
    let Origin { date, event, source } = &*game.origin;
    encode(&StoredGame {
        version: GAME_VERSION,
        id: game.id,
        time_ms: game.time_ms,
        utc_offset_minutes: game.utc_offset_minutes,
        imported_names: game.imported_names.clone(),
        play: StoredPlay::new(game.options, &game.game, game.help),
        in_results: game.is_tallied,
        date: date.clone(),
        event: event.clone(),
        sgf: source.as_deref().map(String::from),
    })
}

pub(crate) fn read_game(bytes: &[u8]) -> Result<LibraryGame, Damage> {
    let stored: StoredGame = decode_up_to(MAX_GAME_BYTES, bytes, GAME_VERSION)?;
    let (options, game, help) = stored.play.replay()?;
    let source = stored.sgf.map(Into::into);
    Ok(LibraryGame {
        id: stored.id,
        game,
        options,
        help,
        time_ms: stored.time_ms,
        utc_offset_minutes: stored.utc_offset_minutes,
        imported_names: stored.imported_names,
        origin: Origin { date: stored.date, event: stored.event, source }.into(),
        is_tallied: stored.in_results,
    })
}
