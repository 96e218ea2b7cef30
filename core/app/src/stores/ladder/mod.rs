//! The user's rating, and choosing the rung (the computer's strength) that matches it.

mod rating;
mod state;
mod stored;
#[cfg(test)]
mod tests;

pub(crate) use self::rating::{Rating, StoredRating};
pub(crate) use self::state::Ladder;
