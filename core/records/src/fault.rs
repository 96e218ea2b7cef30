use gomoku_rules::{BadSettings, Colour, Illegal, Size};

/// The limit on a tree's nesting depth, on the length of a line, and on the children of one node.
/// It is more than any board has points.
pub const MAX_NESTING: usize = 1_000;

/// The largest allowed size of a file, or of an archive's unpacked contents.
pub const MAX_RECORD_BYTES: u32 = 200 << 20;

/// The most games that can be imported at once.
pub const MAX_GAMES: usize = 250_000;

/// Why a record can't be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    NoMoves,
    NotARecord,
    /// The file is an archive of a kind that can't be unpacked.
    Archive,
    BrokenArchive,
    UnpacksTooLarge,
    Picture,
    LinkWithoutMoves,
    Go,
    /// The record is of another game. The string is the text that identifies that game.
    OtherGame(String),
    /// It is unclear whether the text's lines are one game, or a separate opening each.
    MayBeOpenings,
    Size(String),
    Settings(BadSettings),
    /// Variations are nested too deeply. In this and the next two variants, the number is the line.
    TooDeep(usize),
    Unexpected(usize, String),
    BrokenXml(usize),
    SetUp,
    /// An unknown SGF property, with this name, seems to hold stones.
    Stones(String),
    TooManyGames,
    TooManyMoves,
    /// The file has too many SGF properties or XML attributes.
    TooManyProperties,
    LineTooLong,
    CutShort,
    /// A bad move: its number, its text in the file, and what is wrong with it.
    Move(usize, String, Flaw),
}

/// What is wrong with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotAMove,
    /// The text looks like a move, but its context suggests that it may not be one.
    Doubtful,
    /// The moves are split into several lists, such as one for each side.
    SeveralLists,
    /// A move number is out of order.
    Misnumbered,
    /// A line that should hold a move's coordinates can't be parsed.
    Damaged,
    Pass,
    OffBoard(Size),
    OutOfTurn(Colour),
    Illegal(Illegal),
}
