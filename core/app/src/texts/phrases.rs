use gomoku_online::BadAddress;
use gomoku_rules::{Colour, Foul, Illegal, Point};

use super::text::{Text, text};

/// A text that tells the user why their input did nothing.
pub(crate) type Refusal = Text;

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::GameOver => text("refused-game-over"),
            Illegal::OffBoard(point, size) => {
                text("refused-off-board").with("point", point).with("lines", size.lines())
            }
            Illegal::Taken(point) => text("refused-taken").with("point", point),
            Illegal::NotOnCentre(centre) => text("refused-not-centre").with("point", centre),
            Illegal::InsideSquare(square) => {
                text("refused-inside").with("from", square.from).with("to", square.to)
            }
            Illegal::MustChoose => text("refused-must-choose"),
            Illegal::NothingToChoose => text("refused-nothing-to-choose"),
            Illegal::CannotAdd => text("refused-cannot-add"),
            Illegal::Forbidden(point, foul) => {
                text("refused-forbidden").with("point", point).with("foul", foul_name(foul))
            }
        }
    }
}

impl From<BadAddress> for Text {
    fn from(fault: BadAddress) -> Self {
        text(match fault {
            BadAddress::NotLocal => "address-not-local",
            BadAddress::NotAnInvitation => "address-not-invitation",
            BadAddress::NotAnAddress => "address-garbled",
        })
    }
}

pub(crate) fn foul_name(foul: Foul) -> Text {
    text(format!("foul-{}", foul.name()))
}

pub(crate) fn colour_name(colour: Option<Colour>) -> String {
    text("colour").colour(colour).say()
}

/// Shortens and escapes text from outside the app, so that it can be quoted in a sentence.
pub(crate) fn excerpt(outside: &str) -> String {
    const LIMIT: usize = 24;
    let shown: String = outside.chars().take(LIMIT).collect();
    let more = if shown.len() < outside.len() { "…" } else { "" };
    format!("{}{more}", shown.escape_debug())
}

pub(crate) fn sentence(words: &str) -> String {
    if words.ends_with(['…', '!', '?', '！', '？']) {
        words.into()
    } else {
        text("sentence").with("words", words.to_owned()).say()
    }
}

/// Joins the parts with the text `key`, which takes a `first` and a `second`.
pub(crate) fn joined(key: &'static str, parts: impl IntoIterator<Item = String>) -> Option<String> {
    parts
        .into_iter()
        .reduce(|first, second| text(key).with("first", first).with("second", second).say())
}

/// Formats the points as a list in the user's language.
pub(crate) fn names(points: &[Point]) -> String {
    joined("two-items", points.iter().map(Point::to_string)).unwrap_or_default()
}

pub(crate) fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    joined("two-sentences", parts.into_iter().flatten())
}

/// Formats a change with its sign, such as +12 or −7.
pub(crate) fn signed(change: i32) -> String {
    let sign = match change {
        ..0 => '−',
        0 => '±',
        1.. => '+',
    };
    format!("{sign}{}", change.unsigned_abs())
}
