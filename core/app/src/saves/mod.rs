//! What is stored, and when. docs/formats.md describes the bytes.

mod format;
mod position;
mod progress;
mod store;

pub(crate) use format::{Damage, encode, read_settings, read_table, write_settings, write_table};
pub(crate) use position::{StoredPosition, word};
pub(crate) use progress::{read_progress, write_progress};
pub(crate) use store::{Slot, Store};
