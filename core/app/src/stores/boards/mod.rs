//! The saved analysis boards. A board may have millions of moves, so it is stored as a small record
//! (its *head*) and the *parts* of its tree, which are read and written a few at a time.

mod bookmark;
mod head;
mod reader;
mod state;
mod writer;

pub(crate) use self::bookmark::{LastBoard, MAX_LINES, StoredBookmark};
pub(crate) use self::head::Head;
pub(crate) use self::reader::{BoardReader, PartsDecoder, Unopened};
pub(crate) use self::state::Boards;
pub(crate) use self::writer::{Arrival, BoardWriter, NewBoard, Written};
