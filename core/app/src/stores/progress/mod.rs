//! What the user has done of the lessons and the puzzles.

mod state;
mod stored;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use self::state::Progress;
pub(crate) use self::training::Training;
