use crate::exercises::{Rated, Set};

#[derive(Clone, Copy, Debug)]
pub(crate) enum LessonMessage {
    List,
    /// Opens the lesson with this index in the list of all lessons.
    Open(usize),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzleMessage {
    List,
    Open(PuzzleSource),
    NextRated,
    Hint,
    /// Shows the answer. If the daily puzzle would then not count for the streak, it asks first.
    AskToReveal,
    Reveal,
    Retry,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzleSource {
    /// The puzzle with this index in a set.
    Set(Set, usize),
    Rated(&'static Rated),
    /// The daily puzzle for this day number.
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
