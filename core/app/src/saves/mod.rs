//! What is stored, and when. docs/formats.md describes the bytes.
//!
//! The stored types are a promise to users, so they are kept apart from the domain types.

mod format;
mod game;
mod library;
mod position;
mod progress;
mod settings;
mod store;
mod visit;

pub(crate) use format::{Damage, encode};
pub(crate) use game::{read_table, write_table};
pub(crate) use library::{read_index, read_kept, write_index, write_kept};
pub(crate) use position::{StoredPosition, word, write_moves};
pub(crate) use progress::{read_progress, write_progress};
pub(crate) use settings::{read_settings, write_settings};
pub(crate) use store::{Slot, Store};
pub(crate) use visit::{read_visits, write_visits};
