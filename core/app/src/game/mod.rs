//! What pages and stores say to each other about a game: its options, its sides and its score.

mod filter;
mod library_game;
mod now;
mod options;
mod series;
mod stored;

pub(crate) use self::filter::{Ending, Filter, GameSource};
pub(crate) use self::library_game::{ArchiveState, LibraryGame, Origin};
pub(crate) use self::now::{Now, date};
pub(crate) use self::options::{Mode, RungChoice, rung_name};
pub use self::options::{Opponent, Options, Side};
pub(crate) use self::series::{Help, Score, Series};
pub(crate) use self::stored::{StoredOptions, StoredPlay, read_name, write_name, write_rung};
