//! Reading a file that is already in memory.

use crate::archive::{Piece, Unpacker};
use crate::draft::Draft;
use crate::fault::{Fault, MAX_RECORD_BYTES};
use crate::note::Note;
use crate::reader::Reader;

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
