//! What stored files have in common. docs/storage.md describes the bytes.
//!
//! The stored types are a promise to users, so they are kept apart from the domain types.

mod format;
mod position;
mod small_file;

pub(crate) use self::format::{Damage, MAX_BYTES, decode, decode_up_to, encode};
pub(crate) use self::position::{StoredPosition, StoredSetUp, play, read_moves};
pub(crate) use self::small_file::SmallFile;
