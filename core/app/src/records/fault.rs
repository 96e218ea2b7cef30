use gomoku_rules::{BadSettings, Colour, Illegal, Size};

use super::MAX_RECORD_BYTES;
use crate::refusal::Refusal;
use crate::texts::{excerpt, text};

/// SGF's variations may nest this deep, which is more than a board has points.
pub(super) const MAX_NESTING: usize = 1_000;

/// Why a record can't be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLarge,
    NoMoves,
    NotARecord,
    /// The shell could not read it, for this reason.
    Unreachable(String),
    Size(String),
    Settings(BadSettings),
    /// Each of these has its line's number.
    TooDeep(usize),
    SetUp(usize),
    Unexpected(usize, char),
    CutShort,
    /// The number of the stone, and what the file has there.
    Move(usize, String, Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    NotAMove,
    Pass,
    OffBoard(Size),
    OutOfTurn(Colour),
    Illegal(Illegal),
}

impl Fault {
    pub(crate) fn sentence(&self) -> String {
        match self {
            Self::TooLarge => text("record-too-large").with("bytes", MAX_RECORD_BYTES),
            Self::NoMoves => text("record-no-moves"),
            Self::NotARecord => text("record-unknown"),
            Self::Unreachable(cause) => text("record-unreachable").cause(cause),
            Self::Size(size) => (text("record-size").with("size", excerpt(size)))
                .with("least", Size::MIN.lines())
                .with("most", Size::MAX.lines()),
            Self::Settings(_) => text("record-no-centre"),
            Self::TooDeep(line) => {
                text("record-too-deep").with("line", *line).with("limit", MAX_NESTING)
            }
            Self::SetUp(line) => text("record-set-up").with("line", *line),
            Self::Unexpected(line, found) => text("record-unexpected")
                .with("line", *line)
                .with("word", excerpt(&found.to_string())),
            Self::CutShort => text("record-cut-short"),
            Self::Move(number, word, flaw) => {
                let cause = match *flaw {
                    Flaw::NotAMove => text("not-a-move").with("word", excerpt(word)).say(),
                    Flaw::OffBoard(size) => {
                        text("record-off-board").with("lines", size.lines()).say()
                    }
                    Flaw::Pass => text("record-pass").say(),
                    Flaw::OutOfTurn(colour) => {
                        text("record-out-of-turn").colour(Some(colour)).say()
                    }
                    Flaw::Illegal(illegal) => Refusal::from(illegal).sentence(),
                };
                text("bad-move")
                    .with("number", *number)
                    .with("word", excerpt(word))
                    .with("cause", cause)
            }
        }
        .say()
    }
}
