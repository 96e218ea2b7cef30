//! Judges each move of a game against the best of the other moves.
//!
//! Each position is searched with the played move excluded. The played move's value is backed up
//! from the later positions, so the review sees at least as far ahead as the game went.

mod at_depth;
mod remark;
mod schedule;
mod search;
mod state;
mod step;
mod turning_point;

pub use self::at_depth::remarks_at_depth;
pub use self::remark::Remark;
pub use self::search::{ReviewSearch, SearchKind};
pub use self::state::Review;
pub use self::turning_point::{Oversight, TurningPoint, find_turning_point};
