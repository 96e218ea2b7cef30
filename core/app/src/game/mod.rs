//! What features say to each other about a game: its options, its sides and its score.

mod library_game;
mod now;
mod options;
mod series;
mod stored;

pub(crate) use self::library_game::{ArchiveState, LibraryGame, Origin};
pub(crate) use self::now::{Now, date};
pub(crate) use self::options::{Mode, rung_name};
pub use self::options::{Opponent, Options, Side};
pub(crate) use self::series::{Help, Score, Series};
pub(crate) use self::stored::{StoredOptions, StoredPlay, read_name, write_name, write_rung};
