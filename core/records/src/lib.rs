//! Game records, as other programs write them and as we do. docs/formats.md lists the formats.
//!
//! ```
//! let draft = gomoku_records::read(b"1. h8 i9 2. j10").unwrap();
//! let (record, _notes) = draft.settle(Default::default()).unwrap();
//! assert_eq!(record.game.move_text(), "h8 i9 j10");
//! ```

mod binary;
mod draft;
mod fault;
mod move_text;
mod psq;
mod public;
mod settings;
mod sgf;
#[cfg(test)]
mod tests;
mod tree;
mod typed_line;

use chardetng::EncodingDetector;

pub use self::draft::{Draft, Note, Record};
pub use self::fault::{Fault, Flaw, MAX_NESTING};
pub use self::public::{Format, MAX_RECORD_BYTES, Wishes};
pub use self::tree::{MAX_TREE_MOVES, Move, NodeId, Notes, Tree};
pub use self::typed_line::words;

impl Record {
    /// The text of a file in this format.
    pub fn write(&self, format: Format) -> String {
        match format {
            Format::Moves => move_text::write(&self.game),
            Format::Sgf => sgf::write(self),
            Format::Psq => psq::write(&self.game),
        }
    }
}

/// Reads the first main line of a file in any of the formats, which its content tells apart.
pub fn read(bytes: &[u8]) -> Result<Draft, Fault> {
    if bytes.len() > MAX_RECORD_BYTES as usize {
        return Err(Fault::TooLarge);
    } else if let Some(draft) = binary::read_renlib(bytes) {
        return draft;
    }
    let mut detector = EncodingDetector::new();
    detector.feed(bytes, true);
    let (decoded, ..) = detector.guess(None, true).decode(bytes);
    // No format gives NUL a meaning.
    let text = &decoded.replace('\0', "");
    let draft =
        sgf::read(text).or_else(|| psq::read(text)).unwrap_or_else(|| move_text::read(text));
    let is_binary =
        || decoded.chars().any(|c| c.is_control() && !c.is_whitespace() && c != '\u{1a}');
    // A .pos file has no mark of its own, so it is what is left.
    match draft {
        Ok(draft) if !draft.moves.is_empty() => Ok(draft),
        _ => binary::read_pos(bytes)
            .map_or_else(|| if is_binary() { Err(Fault::NotARecord) } else { draft }, Ok),
    }
}
