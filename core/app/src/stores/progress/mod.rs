//! The user's progress in the lessons and the puzzles.

mod state;
mod stored;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use self::state::Progress;
pub(crate) use self::training::Training;
