//! The review of a game, and the ways to share one.

mod list;
mod open_review;
mod own_puzzles;
mod retry;
mod state;
mod status;
mod update;
mod view;

pub(crate) use self::state::ReviewPage;
pub(crate) use self::status::move_status;
