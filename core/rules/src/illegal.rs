use crate::{Foul, Point, Size, Square};

/// Why an action was refused. A refused action changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the game is over")]
    GameOver,
    #[error("{0} is off a board of {lines} lines", lines = .1.lines())]
    OffBoard(Point, Size),
    #[error("{0} is taken")]
    Taken(Point),
    #[error("the first stone must be on the centre, {0}")]
    NotOnCentre(Point),
    #[error("the third stone must be outside {}-{}", .0.from, .0.to)]
    InsideSquare(Square),
    #[error("a colour must be chosen first")]
    MustChoose,
    #[error("there is nothing to choose now")]
    NothingToChoose,
    #[error("two stones can't be added now")]
    CannotAdd,
    #[error("{0} is forbidden to Black: it makes {1}")]
    Forbidden(Point, Foul),
}
