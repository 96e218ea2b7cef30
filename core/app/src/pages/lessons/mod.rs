//! The guide: lessons that the reader plays.

mod reading;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::state::LessonsPage;
