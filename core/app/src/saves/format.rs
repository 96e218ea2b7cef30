//! Encoding and decoding saved files: JSON with a version number and a size limit.

use gomoku_rules::{BadNames, BadSettings};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::texts::{Text, excerpt, text};

/// The size limit of a small file. A game that fills a 20×20 board takes under 2 KB, and the
/// largest possible progress in lessons and puzzles takes under 50 KB.
pub(crate) const MAX_BYTES: usize = 64 * 1024;

/// Why a save can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Newer,
    TooLarge,
    Garbled,
    /// A backup ends before its end marker.
    CutShort,
    /// A backup has more online games than there is room for.
    TooManySeats,
    Value(String),
    /// A stored move is illegal. The value is its move number, counting stones from 1.
    Move(usize),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

impl Damage {
    pub(crate) fn value(unexpected: impl ToString) -> Self {
        Self::Value(unexpected.to_string())
    }

    pub(crate) fn cause(&self) -> Text {
        match self {
            Self::Newer => text("damage-newer"),
            Self::TooLarge => text("damage-too-large"),
            Self::TooManySeats => text("damage-too-many-seats"),
            Self::CutShort => text("damage-cut-short"),
            Self::Garbled => text("damage-garbled"),
            Self::Value(value) => text("damage-value").with("value", excerpt(value)),
            Self::Move(number) => text("damage-move").with("number", *number),
        }
    }
}

impl From<BadNames> for Damage {
    fn from(bad: BadNames) -> Self {
        match bad {
            BadNames::Unknown(name) => Self::Value(name),
            BadNames::Settings(BadSettings::Size(lines)) => Self::value(lines),
            BadNames::Settings(BadSettings::NoCentre(opening, _)) => Self::value(opening.name()),
            _ => Self::Garbled,
        }
    }
}

pub(crate) fn encode(stored: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(stored).expect("plain data always serialises");
    bytes.push(b'\n');
    bytes
}

/// Parses a JSON file of at most `MAX_BYTES`, whose version is from 1 to `newest`.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Damage> {
    decode_up_to(MAX_BYTES, bytes, newest)
}

/// Like [`decode`], but with a size limit of `max_bytes`.
pub(crate) fn decode_up_to<T: DeserializeOwned>(
    max_bytes: usize,
    bytes: &[u8],
    newest: u64,
) -> Result<T, Damage> {
    if bytes.len() > max_bytes {
        return Err(Damage::TooLarge);
    }
    match serde_json::from_slice::<Header>(bytes).map_err(|_| Damage::Garbled)?.version {
        0 => Err(Damage::value(0)),
        version if version <= newest => serde_json::from_slice(bytes).map_err(|_| Damage::Garbled),
        _ => Err(Damage::Newer),
    }
}
