//! `analysis.json`.

use serde::{Deserialize, Serialize};

use super::engine::MAX_LINES;
use crate::saves::{Damage, decode, encode};
use crate::store::Id;

const VERSION: u64 = 1;

/// How the user left the analysis board.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bookmark {
    /// How many lines the engine shows.
    pub(crate) lines: u8,
    pub(crate) last: Option<LastBoard>,
    pub(crate) is_in_view: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastBoard {
    pub(crate) id: Id,
    /// Which child leads to the position at each move.
    pub(crate) place: Vec<u16>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredFile {
    version: u64,
    bookmark: Bookmark,
}

pub(super) fn write(bookmark: Bookmark) -> Vec<u8> {
    encode(&StoredFile { version: VERSION, bookmark })
}

pub(super) fn read(bytes: &[u8]) -> Result<Bookmark, Damage> {
    let StoredFile { bookmark, .. } = decode(bytes, VERSION)?;
    if !(1..=MAX_LINES).contains(&bookmark.lines) {
        return Err(Damage::value(bookmark.lines));
    }
    Ok(bookmark)
}
