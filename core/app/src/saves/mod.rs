//! What is stored, and when. docs/formats.md describes the bytes.

mod format;
mod store;

pub(crate) use format::{Damage, read_settings, read_table, word, write_settings, write_table};
pub(crate) use store::{Slot, Store};
