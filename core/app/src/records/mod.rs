//! Game records, as other programs write them and as we do. docs/formats.md lists the formats.

mod binary;
mod draft;
mod encoding;
mod fault;
mod move_text;
mod psq;
mod sgf;
#[cfg(test)]
mod tests;
mod typed_line;

use std::cmp::Reverse;

use gomoku_rules::Game;

pub use self::draft::Wishes;
pub(crate) use self::draft::{Draft, Note};
pub(crate) use self::fault::Fault;
pub(crate) use self::typed_line::words;

/// The most that a record may hold.
pub const MAX_RECORD_BYTES: u32 = 1 << 20;

/// A game, and what a file says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) game: Game,
    /// By player. A name is empty if the file gives none.
    pub(crate) names: [String; 2],
}

/// A format that we write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    Moves,
    Sgf,
    Psq,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Moves, Self::Sgf, Self::Psq];

    /// The name in flags and button ids. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}

impl Record {
    pub(crate) fn write(&self, format: Format) -> String {
        match format {
            Format::Moves => move_text::write(&self.game),
            Format::Sgf => sgf::write(self),
            Format::Psq => psq::write(&self.game),
        }
    }
}

/// Reads the first main line of a file in any of the formats, which its content tells apart.
pub(crate) fn read(bytes: &[u8]) -> Result<Draft, Fault> {
    if bytes.len() > MAX_RECORD_BYTES as usize {
        return Err(Fault::TooLarge);
    } else if let Some(draft) = binary::read_renlib(bytes) {
        return draft;
    }
    let read_text = |text: &str| {
        sgf::read(text).or_else(|| psq::read(text)).unwrap_or_else(|| move_text::read(text))
    };
    // A wrong guess at the encoding can swallow a bracket, and the moves behind it.
    let texts = encoding::decode(bytes);
    let drafts = texts.iter().map(|text| read_text(text));
    let draft = drafts
        .min_by_key(|draft| Reverse(draft.as_ref().ok().map(|it| it.moves.len())))
        .unwrap_or(Err(Fault::NoMoves));
    let is_binary =
        || texts[0].chars().any(|c| c.is_control() && !c.is_whitespace() && c != '\u{1a}');
    // A .pos file has no mark of its own, so it is what is left.
    match draft {
        Ok(draft) if !draft.moves.is_empty() => Ok(draft),
        _ => binary::read_pos(bytes)
            .map_or_else(|| if is_binary() { Err(Fault::NotARecord) } else { draft }, Ok),
    }
}
