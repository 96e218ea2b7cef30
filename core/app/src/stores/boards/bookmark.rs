//! Where the user left the analysis board. It is stored as `analysis.json`.

use serde::{Deserialize, Serialize};

use crate::database::Id;
use crate::saves::{Damage, decode, encode};

const VERSION: u64 = 1;

pub(crate) const MAX_LINES: u8 = 5;
const DEFAULT_LINES: u8 = 3;

#[derive(Clone, Debug)]
pub(crate) struct Bookmark {
    /// How many candidate lines of play the engine shows.
    pub(crate) lines: u8,
    /// The saved analysis board that was open last.
    pub(crate) last: Option<LastBoard>,
    pub(crate) is_in_view: bool,
    /// The board was in view when the app last ran, and has yet to be opened again.
    pub(crate) should_reopen: bool,
    /// The user has opened a board since the launch.
    pub(crate) has_opened_board: bool,
    has_file: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LastBoard {
    pub(crate) id: Id,
    /// The path to the position in the board's tree: the index of the child to take at each move.
    pub(crate) place: Vec<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredBookmark {
    pub(crate) lines: u8,
    pub(crate) last: Option<LastBoard>,
    pub(crate) is_in_view: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredFile {
    version: u64,
    bookmark: StoredBookmark,
}

impl Default for Bookmark {
    fn default() -> Self {
        Self {
            lines: DEFAULT_LINES,
            last: None,
            is_in_view: false,
            should_reopen: false,
            has_opened_board: false,
            has_file: false,
        }
    }
}

impl Bookmark {
    /// Applies a stored bookmark, unless there is one already or the user has opened a board since
    /// launch.
    pub(crate) fn restore(&mut self, stored: StoredBookmark) {
        if self.has_opened_board || self.last.is_some() {
            return;
        }
        self.lines = stored.lines.clamp(1, MAX_LINES);
        self.is_in_view = stored.is_in_view && stored.last.is_some();
        self.should_reopen = self.is_in_view;
        self.last = stored.last;
    }

    /// Clears the bookmark if it points to the board with this id.
    pub(crate) fn forget(&mut self, id: Id) {
        self.last.take_if(|last| last.id == id);
    }

    pub(crate) fn load(&mut self, bytes: &[u8]) -> Result<(), Damage> {
        let StoredFile { bookmark, .. } = decode(bytes, VERSION)?;
        if !(1..=MAX_LINES).contains(&bookmark.lines) {
            return Err(Damage::value(bookmark.lines));
        }
        self.restore(bookmark);
        self.has_file = true;
        Ok(())
    }

    /// The bytes of `analysis.json`, or `None` if the user has never opened the analysis board.
    pub(crate) fn contents(&self) -> Option<Vec<u8>> {
        if !self.has_file && !self.has_opened_board && self.last.is_none() {
            return None;
        }
        let bookmark = StoredBookmark {
            lines: self.lines,
            last: self.last.clone(),
            is_in_view: self.is_in_view,
        };
        Some(encode(&StoredFile { version: VERSION, bookmark }))
    }
}
