//! Game records, as other programs write them and as we do. docs/formats.md lists the formats.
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
mod reader;
mod record;
mod renjunet;
mod renlib;
mod settings;
mod sgf;
#[cfg(test)]
mod tests;
mod text;
mod tree;
mod yixin;

pub use self::archive::{Piece, Unpacker};
pub use self::draft::Draft;
pub use self::fault::{Fault, Flaw, MAX_GAMES, MAX_NESTING, MAX_RECORD_BYTES};
pub use self::format::Format;
pub use self::move_text::words;
pub use self::note::Note;
pub use self::overrides::Overrides;
pub use self::reader::Reader;
pub use self::record::Record;
pub use self::tree::{MAX_TREE_MOVES, Move, NodeId, Notes, Part, Tree, TreeDecoder};

/// Reads the first game of a file.
pub fn read(bytes: &[u8]) -> Result<Draft, Fault> {
    if bytes.len() > MAX_RECORD_BYTES as usize {
        return Err(Fault::TooLarge);
    }
    let mut games = read_all(bytes);
    let mut draft = games.next().ok_or(Fault::NoMoves)??;
    if games.next().is_some() {
        draft.notes.push(Note::SeveralGames);
    }
    Ok(draft)
}

/// The games of a file that is in memory, or of all the files in it if it is an archive.
pub fn read_all(bytes: &[u8]) -> impl Iterator<Item = Result<Draft, Fault>> {
    let mut input = bytes.chunks(1 << 20);
    let mut unpacker = Unpacker::default();
    let mut reader = Reader::default();
    std::iter::from_fn(move || {
        loop {
            if let Some(game) = reader.next_game() {
                return Some(game);
            }
            match unpacker.next_piece() {
                Some(Piece::Start(_)) => reader = Reader::default(),
                Some(Piece::Bytes(bytes)) => reader.push(&bytes),
                Some(Piece::End(Ok(()))) => reader.finish(),
                Some(Piece::End(Err(fault))) => return Some(Err(fault)),
                None if unpacker.is_done() => return None,
                None => match input.next() {
                    Some(bytes) => unpacker.push(bytes),
                    None => unpacker.finish(),
                },
            }
        }
    })
}
