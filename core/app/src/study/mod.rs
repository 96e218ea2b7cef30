//! The analysis board's tree of moves, the current place in it, and setting up a position.

mod cursor;
mod set_up;

pub(crate) use self::cursor::Study;
pub(crate) use self::set_up::SetUp;
