//! Code that all the saved file formats share. docs/storage.md describes the formats.
//!
//! Users' saved files must stay readable, so the types that are serialised are separate from the
//! types that the rest of the app uses.

mod format;
mod position;
mod small_file;

pub(crate) use self::format::{Damage, MAX_BYTES, decode, decode_up_to, encode};
pub(crate) use self::position::{StoredPosition, StoredSetUp, play, read_moves};
pub(crate) use self::small_file::SmallFile;
