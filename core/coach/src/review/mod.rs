//! Judges each move of a game against the best of the other moves.
//!
//! Each position is searched without the move that was played. That move's own value comes back
//! from the positions after it, so the review sees at least as far as the game went.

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
