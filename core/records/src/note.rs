use gomoku_rules::{Point, Size};

/// Something that the user should know about how a file was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    SeveralGames,
    Variations,
    SizeAssumed(Size),
    SizeStated(Size),
    FreestyleAssumed,
    /// The file names this rule, which is not supported.
    Rule(String),
    /// The file names Renju on a board other than 15×15, so that rule was ignored.
    RenjuSize,
    /// The passes that end a game of Renju were left out.
    Passes,
    /// Moves in a remark were not played.
    Remarks,
    /// This text after the moves looks like a result, but was not used as one.
    Result(String),
    /// The file names a winner but not how they won, so a resignation was assumed.
    ResignationAssumed,
    /// The last move was on this occupied point, which forfeited the game.
    Forfeit(Point),
    /// An unknown SGF property, with this name, may hold stones.
    Stones(String),
    /// The file ends before some of the variations that it announces.
    CutShort,
    /// The game was written in a format that can't record its result.
    ResultLost,
}
