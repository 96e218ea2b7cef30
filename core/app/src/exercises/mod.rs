//! The lessons and the puzzles that come with the app.

mod chapters;
mod puzzle;
mod rated;

pub(crate) use self::chapters::{CHAPTERS, Lesson, lessons};
pub(crate) use self::puzzle::{Puzzle, Set, Solution};
pub(crate) use self::rated::Rated;
