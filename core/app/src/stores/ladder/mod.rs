//! The user's rating, and the rung of the ladder that suits it.

mod rating;
mod state;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use self::rating::{Rating, StoredRating};
pub(crate) use self::state::Ladder;
