//! What every stored file has in common: JSON, a version and a limit on size.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) const VERSION: u64 = 1;
/// A full 20×20 board takes under 2 KB, and the most progress with the coach under 50 KB.
pub(super) const MAX_BYTES: usize = 64 * 1024;

/// Why a save can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Newer,
    TooLarge,
    Garbled,
    Value(String),
    /// The number of the stone that breaks the rules.
    Move(usize),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(super) fn value(unexpected: impl ToString) -> Damage {
    Damage::Value(unexpected.to_string())
}

pub(crate) fn encode(stored: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(stored).expect("plain data always serialises");
    bytes.push(b'\n');
    bytes
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
    if bytes.len() > MAX_BYTES {
        return Err(Damage::TooLarge);
    }
    match serde_json::from_slice::<Header>(bytes).map_err(|_| Damage::Garbled)?.version {
        VERSION => serde_json::from_slice(bytes).map_err(|_| Damage::Garbled),
        0 => Err(value(0)),
        _ => Err(Damage::Newer),
    }
}
