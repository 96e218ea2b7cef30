//! The texts for the errors and warnings that come from reading a game record.

use gomoku_records::{Fault, Flaw, MAX_GAMES, MAX_NESTING, MAX_RECORD_BYTES, MAX_TREE_MOVES, Note};
use gomoku_rules::{BadSettings, Size};

use super::phrases::excerpt;
use super::text::{Text, text};

pub(crate) fn note(note: &Note) -> Text {
    match note {
        Note::SeveralGames => text("note-several-games"),
        Note::Variations => text("note-variations"),
        Note::SizeAssumed(size) => text("note-size-assumed").with("lines", size.lines()),
        Note::SizeStated(size) => text("note-size-stated").with("lines", size.lines()),
        Note::Rule(name) => text("note-rule").with("word", excerpt(name)),
        Note::RenjuSize => text("note-renju-size"),
        Note::Passes => text("note-passes"),
        Note::Remarks => text("note-remarks"),
        Note::ResultLost => text("note-result-lost"),
        Note::Result(words) => text("note-result").with("word", excerpt(words)),
        Note::ResignationAssumed => text("note-resignation-assumed"),
        Note::Forfeit(point) => text("note-forfeit").with("point", *point),
        Note::Stones(name) => text("note-stones").with("word", excerpt(name)),
        Note::CutShort => text("note-cut-short"),
        Note::FreestyleAssumed => text("note-freestyle-assumed"),
    }
}

pub(crate) fn fault(fault: &Fault) -> Text {
    match fault {
        Fault::TooLarge => text("record-too-large").with("limit", MAX_RECORD_BYTES >> 20),
        Fault::NoMoves => text("record-no-moves"),
        Fault::NotARecord => text("record-unknown"),
        Fault::Archive => text("record-archive"),
        Fault::BrokenArchive => text("record-broken-archive"),
        Fault::UnpacksTooLarge => {
            text("record-unpacks-too-large").with("limit", MAX_RECORD_BYTES >> 20)
        }
        Fault::Picture => text("record-picture"),
        Fault::LinkWithoutMoves => text("record-link"),
        Fault::Go => text("record-go"),
        Fault::OtherGame(name) => text("record-other-game").with("word", excerpt(name)),
        Fault::MayBeOpenings => text("record-openings"),
        Fault::TooManyProperties => text("record-too-many-properties"),
        Fault::Size(size) => (text("record-size").with("size", excerpt(size)))
            .with("least", Size::MIN.lines())
            .with("most", Size::MAX.lines()),
        Fault::Settings(BadSettings::RenjuSize(_)) => text("record-renju-size"),
        Fault::Settings(_) => text("record-no-centre"),
        Fault::TooDeep(line) => {
            text("record-too-deep").with("line", *line).with("limit", MAX_NESTING)
        }
        Fault::BrokenXml(line) => text("record-broken-xml").with("line", *line),
        Fault::Stones(name) => text("record-stones").with("word", excerpt(name)),
        Fault::TooManyGames => text("record-too-many-games").with("limit", MAX_GAMES),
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
                Flaw::Doubtful => text("record-doubtful"),
                Flaw::SeveralLists => text("record-several-lists"),
                Flaw::Misnumbered => text("record-misnumbered"),
                Flaw::Damaged => text("record-damaged"),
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
