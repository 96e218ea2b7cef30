//! The files of a zip, one after another.

use std::collections::VecDeque;
use std::ops::Range;

use flate2::{Crc, Decompress, FlushDecompress, Status};
use rawzip::{CompressionMethod, ZipArchive};

use super::piece::{PIECE_BYTES, Piece};
use crate::fault::{Fault, MAX_GAMES, MAX_RECORD_BYTES};

pub(super) const MARK: &[u8] = b"PK\x03\x04";
pub(super) const MARK_OF_EMPTY: &[u8] = b"PK\x05\x06";
/// A zip that contains one of these files is an office document, and not an archive of records.
const DOCUMENT_FILES: [&str; 2] = ["[Content_Types].xml", "mimetype"];

pub(super) struct Zip {
    bytes: Vec<u8>,
    waiting: VecDeque<File>,
    open: Option<OpenFile>,
    position: usize,
}

struct File {
    name: String,
    /// The range of the file's compressed bytes that are still unread, or why it can't be unpacked.
    packed: Result<Range<usize>, Fault>,
    is_deflated: bool,
    checksum: u32,
}

struct OpenFile {
    file: File,
    inflater: Decompress,
    checksum: Crc,
    has_ended: bool,
}

impl Zip {
    pub(super) fn open(bytes: Vec<u8>) -> Result<Self, Fault> {
        let archive = ZipArchive::from_slice(&bytes).map_err(|_| Fault::BrokenArchive)?;
        let mut waiting = VecDeque::new();
        let mut unpacked_size: u64 = 0;
        for header in archive.entries() {
            let header = header.map_err(|_| Fault::BrokenArchive)?;
            let path = String::from_utf8_lossy(header.file_path().as_bytes());
            if DOCUMENT_FILES.contains(&&*path) {
                return Err(Fault::NotARecord);
            }
            let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
            // macOS adds hidden files of its own.
            if name.is_empty() || name.starts_with('.') {
                continue;
            }
            unpacked_size = unpacked_size.saturating_add(header.uncompressed_size_hint());
            if unpacked_size > MAX_RECORD_BYTES.into() {
                return Err(Fault::UnpacksTooLarge);
            }
            if waiting.len() == MAX_GAMES {
                return Err(Fault::TooManyGames);
            }
            let is_deflated = header.compression_method() == CompressionMethod::DEFLATE;
            let is_stored = header.compression_method() == CompressionMethod::STORE;
            let packed = match archive.get_entry(header.wayfinder()) {
                _ if header.flags().is_encrypted() || !(is_deflated || is_stored) => {
                    Err(Fault::Archive)
                }
                Ok(entry) => {
                    let (start, end) = entry.compressed_data_range();
                    Ok(start as usize..end as usize)
                }
                Err(_) => Err(Fault::BrokenArchive),
            };
            let checksum = header.crc32();
            waiting.push_back(File { name: name.into(), packed, is_deflated, checksum });
        }
        if waiting.is_empty() {
            return Err(Fault::NoMoves);
        }
        Ok(Self { bytes, waiting, open: None, position: 0 })
    }

    pub(super) fn has_more_files(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn position(&self) -> usize {
        self.position
    }

    pub(super) fn skip_file(&mut self) {
        self.open = None;
    }

    pub(super) fn next_piece(&mut self) -> Option<Piece> {
        let Some(open) = &mut self.open else {
            let mut file = self.waiting.pop_front()?;
            let name = std::mem::take(&mut file.name);
            let inflater = Decompress::new(false);
            self.open = Some(OpenFile { file, inflater, checksum: Crc::new(), has_ended: false });
            return Some(Piece::Start(name));
        };
        let read = open.read(&self.bytes);
        if let Ok(packed) = &open.file.packed {
            self.position = packed.start;
        }
        if let Ok(Some(bytes)) = read {
            return Some(Piece::Bytes(bytes));
        }
        self.open = None;
        Some(Piece::End(read.map(drop)))
    }
}

impl OpenFile {
    /// Unpacks the next bytes of the file, or returns `None` at its end.
    fn read(&mut self, archive: &[u8]) -> Result<Option<Vec<u8>>, Fault> {
        let packed = self.file.packed.as_mut().map_err(|fault| fault.clone())?;
        if self.has_ended {
            let is_whole = self.checksum.sum() == self.file.checksum;
            return if is_whole { Ok(None) } else { Err(Fault::BrokenArchive) };
        }
        let input = archive.get(packed.clone()).ok_or(Fault::BrokenArchive)?;
        let mut bytes = Vec::with_capacity(PIECE_BYTES);
        if self.file.is_deflated {
            let used_before = self.inflater.total_in();
            match self.inflater.decompress_vec(input, &mut bytes, FlushDecompress::None) {
                Ok(Status::Ok) => {}
                Ok(Status::StreamEnd) => self.has_ended = true,
                Ok(Status::BufError) | Err(_) => return Err(Fault::BrokenArchive),
            }
            packed.start += (self.inflater.total_in() - used_before) as usize;
        } else {
            bytes.extend(&input[..input.len().min(PIECE_BYTES)]);
            packed.start += bytes.len();
            self.has_ended = packed.start == packed.end;
        }
        self.checksum.update(&bytes);
        Ok(Some(bytes))
    }
}
