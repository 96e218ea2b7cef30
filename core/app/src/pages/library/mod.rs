//! The list of the library's games, and its filter.

mod filter_view;
mod state;
mod update;
mod view;

pub(crate) use self::state::LibraryPage;
