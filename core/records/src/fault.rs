use gomoku_rules::{BadSettings, Colour, Illegal, Size};

/// How deep variations may nest, how long a line may be, and how many may follow one move. It is
/// more than a board has points.
pub const MAX_NESTING: usize = 1_000;

/// Why a record can't be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    NoMoves,
    NotARecord,
    Size(String),
    Settings(BadSettings),
    /// Each of these has its line's number.
    TooDeep(usize),
    Unexpected(usize, String),
    SetUp,
    TooManyMoves,
    LineTooLong,
    CutShort,
    /// The number of the stone, and what the file has there.
    Move(usize, String, Flaw),
}

/// What is wrong with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotAMove,
    Pass,
    OffBoard(Size),
    OutOfTurn(Colour),
    Illegal(Illegal),
}
