//! A tree of moves as the analysis board works on it.

mod cursor;
mod set_up;

pub(crate) use self::cursor::Study;
pub(crate) use self::set_up::SetUp;
