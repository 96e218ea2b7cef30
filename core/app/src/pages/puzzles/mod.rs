//! Puzzles: rated ones, today's, the sets, and those from the user's own games.

mod list;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod update;
mod view;

pub(crate) use self::state::PuzzlesPage;
