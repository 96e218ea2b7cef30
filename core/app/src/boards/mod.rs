//! Analysis boards in the store. A board may have millions of moves, so its record is a small head
//! and the parts of its tree, which are read and written a few at a time.

mod head;
mod reader;
mod writer;

pub(crate) use self::head::{BOARDS, Head};
pub(crate) use self::reader::{BoardReader, PartsDecoder, Unopened};
pub(crate) use self::writer::{Arrival, BoardWriter, NewBoard, Written, deletion};
