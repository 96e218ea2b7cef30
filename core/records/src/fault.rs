use gomoku_rules::{BadSettings, Colour, Illegal, Size};

/// How deep variations may nest, how long a line may be, and how many may follow one move. It is
/// more than a board has points.
pub const MAX_NESTING: usize = 1_000;

/// The most that a file may hold, or an archive unpack to.
pub const MAX_RECORD_BYTES: u32 = 200 << 20;

/// The most games that are taken at once.
pub const MAX_GAMES: usize = 250_000;

/// Why a record can't be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    NoMoves,
    NotARecord,
    /// One that we don't unpack.
    Archive,
    BrokenArchive,
    UnpacksTooLarge,
    Picture,
    LinkWithoutMoves,
    Go,
    /// With the words that name it.
    OtherGame(String),
    /// Its lines may be one game, or an opening each.
    MayBeOpenings,
    Size(String),
    Settings(BadSettings),
    /// Each of these has its line's number.
    TooDeep(usize),
    Unexpected(usize, String),
    BrokenXml(usize),
    SetUp,
    /// With the SGF property that may hold them.
    Stones(String),
    TooManyGames,
    TooManyMoves,
    /// SGF properties or XML attributes.
    TooManyProperties,
    LineTooLong,
    CutShort,
    /// The number of the stone, and what the file has there.
    Move(usize, String, Flaw),
}

/// What is wrong with one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotAMove,
    /// It may be no move, though it looks like one.
    Doubtful,
    /// The moves stand in several lists, such as one for each side.
    SeveralLists,
    /// A number that is out of order.
    Misnumbered,
    /// A line that should be a move's numbers.
    Damaged,
    Pass,
    OffBoard(Size),
    OutOfTurn(Colour),
    Illegal(Illegal),
}
