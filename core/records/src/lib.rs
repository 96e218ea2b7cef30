//! Game records, as other programs write them and as we do. docs/records.md lists the formats.
//!
//! ```
//! let draft = gomoku_records::read(b"1. h8 i9 2. j10").unwrap();
//! let (record, _notes) = draft.settle(Default::default()).unwrap();
//! assert_eq!(record.game.move_text(), "h8 i9 j10");
//! ```

mod archive;
mod contest;
mod draft;
mod encoding;
mod fault;
mod format;
mod move_text;
mod note;
mod overrides;
mod psq;
mod read;
mod reader;
mod record;
mod renjunet;
mod renlib;
mod settings;
mod sgf;
mod source;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod write;
mod yixin;

pub use self::archive::{Piece, Unpacker};
pub use self::draft::Draft;
pub use self::fault::{Fault, Flaw, MAX_GAMES, MAX_NESTING, MAX_RECORD_BYTES};
pub use self::format::Format;
pub use self::move_text::words;
pub use self::note::Note;
pub use self::overrides::Overrides;
pub use self::read::{read, read_all};
pub use self::reader::Reader;
pub use self::record::Record;
pub use self::tree::stored::{Part, TreeDecoder};
pub use self::tree::{MAX_TREE_MOVES, Move, NodeId, Notes, Tree};
