//! JSON, with a version of the file's own and a limit on size.

use gomoku_rules::{BadNames, BadSettings};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::texts::{Text, excerpt, text};

/// A full 20×20 board takes under 2 KB, and the most progress with the coach under 50 KB.
pub(crate) const MAX_BYTES: usize = 64 * 1024;

/// Why a save can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Newer,
    TooLarge,
    Garbled,
    /// A backup lacks its end.
    CutShort,
    /// A backup has more online games than there is room for.
    TooManySeats,
    Value(String),
    /// The number of the stone that breaks the rules.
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

/// Reads any version of a file up to the `newest` that its owner knows.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Damage> {
    decode_up_to(MAX_BYTES, bytes, newest)
}

/// The same, for a file that is read only on demand and so may be larger.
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
