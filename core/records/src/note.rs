use gomoku_rules::{Point, Size};

/// Something that the user should know about how a file was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    SeveralGames,
    Variations,
    SizeAssumed(Size),
    SizeStated(Size),
    FreestyleAssumed,
    /// It names a rule that we don't play.
    Rule(String),
    /// It names Renju, on another board than Renju's.
    RenjuSize,
    /// The passes that end a game of Renju were left out.
    Passes,
    /// Moves in a remark were not played.
    Remarks,
    /// These words were not taken for its result.
    Result(String),
    /// It names a winner, but not how they won.
    ResignationAssumed,
    /// The last move was onto a stone.
    Forfeit(Point),
    /// An SGF property that we don't know may hold stones.
    Stones(String),
    /// Variations are announced that the file does not have.
    CutShort,
    /// It was written in a format that can't say how it ended.
    ResultLost,
}
