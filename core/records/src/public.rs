//! What `gomoku-app` hands on to its callers. Unlike the rest of this crate, it is a promise.

use gomoku_rules::{Opening, Settings, Size, WinRule};

/// The most that a file may hold, or an archive unpack to.
pub const MAX_RECORD_BYTES: u32 = 200 << 20;

/// A format that we write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    Moves,
    Sgf,
    Psq,
}

impl Format {
    /// Every format that can be written.
    pub const ALL: &[Self] = &[Self::Moves, Self::Sgf, Self::Psq];

    /// The name in flags and button ids. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}

/// Settings that the user names for a record. A size counts only if the record has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wishes {
    pub size: Option<Size>,
    pub rule: Option<WinRule>,
    pub opening: Option<Opening>,
}

impl From<Settings> for Wishes {
    fn from(settings: Settings) -> Self {
        Self {
            size: Some(settings.size()),
            rule: Some(settings.rule()),
            opening: Some(settings.opening()),
        }
    }
}
