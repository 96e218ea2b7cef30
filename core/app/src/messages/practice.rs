use crate::exercises::{Rated, Set};

#[derive(Clone, Copy, Debug)]
pub(crate) enum LessonMessage {
    List,
    /// Opens a lesson, by its place among all the lessons.
    Open(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzleMessage {
    List,
    Open(PuzzleSource),
    NextRated,
    Hint,
    /// Shows the answer, and asks first if that would cost today's puzzle.
    AskToReveal,
    Reveal,
    Retry,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzleSource {
    /// A set, and a place in it.
    Set(Set, usize),
    Rated(&'static Rated),
    /// The puzzle of this day.
    Daily(i64),
}

impl PuzzleSource {
    pub(crate) fn rated(self) -> Option<&'static Rated> {
        match self {
            Self::Set(..) => None,
            Self::Rated(rated) => Some(rated),
            Self::Daily(day) => Some(Rated::of_day(day)),
        }
    }
}
