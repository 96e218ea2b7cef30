//! The review of a game, and the ways to share one.

mod coach;
mod judge;
mod list;
mod open_review;
mod state;
mod status;
mod turning_point;
mod update;
mod view;

pub(crate) use self::judge::{Review, Verdict};
pub(crate) use self::state::ReviewPage;
pub(crate) use self::status::move_status;
