//! Extracts the files of a gzip or zip archive as its bytes arrive. Other input is passed on
//! unchanged.

mod piece;
mod zip;

use std::io::Write;

use flate2::write::MultiGzDecoder;

use self::piece::PIECE_BYTES;
pub use self::piece::Piece;
use self::zip::Zip;
use crate::fault::{Fault, MAX_RECORD_BYTES};

/// How many bytes of input are needed to recognise an archive.
const MARK_BYTES: usize = 8;

#[derive(Default)]
pub struct Unpacker {
    input: Vec<u8>,
    /// How many bytes of `input` have been consumed. `dropped` counts those already removed from
    /// it.
    used: usize,
    dropped: u64,
    has_ended: bool,
    unpacked: usize,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Unknown,
    Plain,
    Gzip(Box<MultiGzDecoder<Vec<u8>>>),
    Zip(Box<Zip>),
    Refused(Fault),
    Done,
}

impl Unpacker {
    /// Adds more input. Call it only after [`next_piece`](Self::next_piece) has returned `None`.
    pub fn push(&mut self, bytes: &[u8]) {
        self.dropped += self.used as u64;
        self.input.drain(..std::mem::take(&mut self.used));
        self.input.extend(bytes);
    }

    /// Marks the end of the input.
    pub fn finish(&mut self) {
        self.has_ended = true;
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    /// Whether no other file follows the present one.
    pub fn is_at_last_file(&self) -> bool {
        !matches!(&self.stage, Stage::Zip(zip) if zip.has_more_files())
    }

    /// How many bytes of the input have been consumed.
    pub fn position(&self) -> u64 {
        match &self.stage {
            Stage::Zip(zip) => zip.position() as u64,
            _ => self.dropped + self.used as u64,
        }
    }

    /// Skips the rest of the current file, including its [`Piece::End`].
    pub fn skip_file(&mut self) {
        match &mut self.stage {
            Stage::Zip(zip) => zip.skip_file(),
            stage => *stage = Stage::Done,
        }
    }

    /// The next piece of output, or `None` if unpacking is done or needs more input.
    pub fn next_piece(&mut self) -> Option<Piece> {
        let is_packed = matches!(self.stage, Stage::Gzip(_) | Stage::Zip(_));
        let piece = self.unpack()?;
        match &piece {
            Piece::Bytes(bytes) if is_packed => self.unpacked += bytes.len(),
            Piece::End(_) if self.is_at_last_file() => self.stage = Stage::Done,
            _ => {}
        }
        if self.unpacked > MAX_RECORD_BYTES as usize {
            self.stage = Stage::Done;
            return Some(Piece::End(Err(Fault::UnpacksTooLarge)));
        }
        Some(piece)
    }

    fn unpack(&mut self) -> Option<Piece> {
        let unused = &self.input[self.used..];
        let next = &unused[..unused.len().min(PIECE_BYTES)];
        match &mut self.stage {
            Stage::Unknown => self.start(),
            Stage::Plain | Stage::Gzip(_) if next.is_empty() && !self.has_ended => None,
            Stage::Plain if next.is_empty() => Some(Piece::End(Ok(()))),
            Stage::Plain => {
                self.used += next.len();
                Some(Piece::Bytes(next.to_vec()))
            }
            Stage::Gzip(decoder) => {
                let written = match next {
                    [] => decoder.try_finish().map(|()| 0),
                    _ => decoder.write(next),
                };
                let bytes = std::mem::take(decoder.get_mut());
                match written {
                    Ok(0) | Err(_) if !bytes.is_empty() => Some(Piece::Bytes(bytes)),
                    Ok(0) if next.is_empty() => Some(Piece::End(Ok(()))),
                    Ok(0) | Err(_) => Some(Piece::End(Err(Fault::BrokenArchive))),
                    Ok(used) => {
                        self.used += used;
                        Some(Piece::Bytes(bytes))
                    }
                }
            }
            Stage::Zip(zip) => {
                let piece = zip.next_piece();
                if piece.is_none() {
                    self.stage = Stage::Done;
                }
                piece
            }
            Stage::Refused(fault) => Some(Piece::End(Err(fault.clone()))),
            Stage::Done => None,
        }
    }

    fn start(&mut self) -> Option<Piece> {
        if self.input.len() < MARK_BYTES && !self.has_ended {
            return None;
        }
        self.stage = if infer::archive::is_gz(&self.input) {
            Stage::Gzip(MultiGzDecoder::new(Vec::new()).into())
        } else if self.input.starts_with(zip::MARK_OF_EMPTY) {
            Stage::Refused(Fault::NoMoves)
        } else if !self.input.starts_with(zip::MARK) {
            Stage::Plain
        } else if self.input.len() > MAX_RECORD_BYTES as usize {
            Stage::Refused(Fault::TooLarge)
        } else if !self.has_ended {
            // A zip lists its files at its end, so wait until all of it is in memory.
            return None;
        } else {
            match Zip::open(std::mem::take(&mut self.input)) {
                Ok(zip) => {
                    self.stage = Stage::Zip(zip.into());
                    return self.unpack();
                }
                Err(fault) => Stage::Refused(fault),
            }
        };
        Some(Piece::Start(String::new()))
    }
}
