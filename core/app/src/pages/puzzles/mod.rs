//! Puzzles: rated ones, today's, the sets, and those from the user's own games.

mod attempt;
mod list;
mod state;
#[cfg(test)]
mod tests;
mod update;
mod view;

pub(crate) use self::state::PuzzlesPage;
