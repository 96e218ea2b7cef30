//! What the readers found wrong or left open, in words.

use gomoku_records::{Fault, Flaw, MAX_NESTING, MAX_RECORD_BYTES, MAX_TREE_MOVES, Note};
use gomoku_rules::Size;

use crate::texts::{Text, excerpt, text};

pub(crate) fn note(note: Note) -> Text {
    match note {
        Note::SeveralGames => text("note-several-games"),
        Note::Variations => text("note-variations"),
        Note::SizeAssumed(size) => text("note-size-assumed").with("lines", size.lines()),
        Note::SizeStated(size) => text("note-size-stated").with("lines", size.lines()),
        Note::TitleHasPoint(point) => text("note-title").with("point", point),
        Note::FreestyleAssumed => text("note-freestyle-assumed"),
    }
}

pub(crate) fn fault(fault: &Fault) -> Text {
    match fault {
        Fault::TooLarge => text("record-too-large").with("bytes", MAX_RECORD_BYTES),
        Fault::NoMoves => text("record-no-moves"),
        Fault::NotARecord => text("record-unknown"),
        Fault::Size(size) => (text("record-size").with("size", excerpt(size)))
            .with("least", Size::MIN.lines())
            .with("most", Size::MAX.lines()),
        Fault::Settings(_) => text("record-no-centre"),
        Fault::TooDeep(line) => {
            text("record-too-deep").with("line", *line).with("limit", MAX_NESTING)
        }
        Fault::SetUp => text("record-set-up"),
        Fault::TooManyMoves => text("record-too-many-moves").with("limit", MAX_TREE_MOVES),
        Fault::LineTooLong => text("record-line-too-long").with("limit", MAX_NESTING),
        Fault::Unexpected(line, found) => {
            text("record-unexpected").with("line", *line).with("word", excerpt(found))
        }
        Fault::CutShort => text("record-cut-short"),
        Fault::Move(number, word, flaw) => {
            let cause = match *flaw {
                Flaw::NotAMove => text("not-a-move").with("word", excerpt(word)),
                Flaw::OffBoard(size) => text("record-off-board").with("lines", size.lines()),
                Flaw::Pass => text("record-pass"),
                Flaw::OutOfTurn(colour) => text("record-out-of-turn").colour(Some(colour)),
                Flaw::Illegal(illegal) => illegal.into(),
            };
            text("bad-move")
                .with("number", *number)
                .with("word", excerpt(word))
                .with("cause", cause)
        }
    }
}
