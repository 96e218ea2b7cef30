//! Reads a file in any supported format, which is detected from its content.

use crate::draft::Draft;
use crate::encoding::Decoder;
use crate::fault::{Fault, MAX_RECORD_BYTES};
use crate::renlib::{self, LibReader};
use crate::text::TextReader;

/// How many bytes of a file are buffered to detect its format and encoding.
const HEAD_BYTES: usize = 32 * 1_024;

/// A streaming reader of one file's games. It takes the file in pieces, and does not keep all of
/// it.
#[derive(Default)]
pub struct Reader {
    stage: Stage,
    bytes: usize,
    /// Whether the reader accepts no more input, because the file has ended or has an error.
    is_full: bool,
    /// The result to return after any text games: a binary file's only record, or the error that
    /// stopped the reading.
    last: Option<Result<Draft, Fault>>,
    has_given_any: bool,
}

enum Stage {
    Head(Vec<u8>),
    RenLib(Box<LibReader>),
    Text(Box<Decoder>, Box<TextReader>),
}

impl Default for Stage {
    fn default() -> Self {
        Self::Head(Vec::new())
    }
}

impl Reader {
    /// Adds the next piece of the file. Call it only after [`next_game`](Self::next_game) returns
    /// `None`.
    pub fn push(&mut self, bytes: &[u8]) {
        self.take(bytes, false);
    }

    /// Marks the end of the file.
    pub fn finish(&mut self) {
        self.take(&[], true);
    }

    /// Whether every game has been taken, and no more of the file is wanted.
    pub fn is_done(&self) -> bool {
        let has_games = matches!(&self.stage, Stage::Text(_, text) if !text.is_empty());
        self.is_full && !has_games && self.last.is_none() && self.has_given_any
    }

    /// The next game from the input so far. A finished file with no games yields one error.
    pub fn next_game(&mut self) -> Option<Result<Draft, Fault>> {
        let mut game = match &mut self.stage {
            Stage::Text(_, text) => text.next_game(),
            Stage::Head(_) | Stage::RenLib(_) => None,
        };
        if game.is_none() && self.is_full {
            game = self.last.take().or((!self.has_given_any).then_some(Err(Fault::NoMoves)));
        }
        self.has_given_any |= game.is_some();
        game
    }

    fn take(&mut self, bytes: &[u8], is_last: bool) {
        if self.is_full {
            return;
        }
        self.bytes += bytes.len();
        self.is_full = is_last;
        if let Err(fault) = self.read(bytes, is_last) {
            self.is_full = true;
            self.last = Some(Err(fault));
        }
    }

    fn read(&mut self, bytes: &[u8], is_last: bool) -> Result<(), Fault> {
        if self.bytes > MAX_RECORD_BYTES as usize {
            return Err(Fault::TooLarge);
        }
        match &mut self.stage {
            Stage::Head(head) => {
                head.extend(bytes);
                if is_last || head.len() >= HEAD_BYTES {
                    let head = std::mem::take(head);
                    self.start(&head, is_last)?;
                }
            }
            Stage::Text(decoder, text) => text.push(&decoder.decode(bytes, is_last), is_last)?,
            Stage::RenLib(reader) => {
                reader.push(bytes)?;
                if is_last && let Stage::RenLib(reader) = std::mem::take(&mut self.stage) {
                    self.last = Some(reader.finish());
                }
            }
        }
        Ok(())
    }

    fn start(&mut self, head: &[u8], is_whole: bool) -> Result<(), Fault> {
        if let Some(nodes) = renlib::after_header(head) {
            self.stage = Stage::RenLib(LibReader::new().into());
            return self.read(nodes?, is_whole);
        }
        if let Some(fault) = other_kind_of_file(head) {
            return Err(fault);
        }
        if let Some(game) = renlib::read_pos(head).filter(|_| !is_text(head)) {
            self.last = Some(game);
            return Ok(());
        }
        self.stage = Stage::Text(Decoder::new(head).into(), TextReader::new().into());
        let is_binary = || head.iter().any(|byte| matches!(byte, 0..=8 | 14..=25));
        match self.read(head, is_whole) {
            Err(Fault::NoMoves) if is_binary() => Err(Fault::NotARecord),
            read => read,
        }
    }
}

/// Whether a file that could be a binary `.pos` file, which has no signature, is really text: it
/// parses as a game that states its size or consists mostly of moves.
fn is_text(file: &[u8]) -> bool {
    let mut text = TextReader::new();
    let is_read = text.push(&Decoder::new(file).decode(file, true), true).is_ok();
    let first = text.next_game().and_then(Result::ok);
    is_read && first.is_some_and(|game| game.size.is_some() || 4 * game.stones() >= file.len())
}

fn other_kind_of_file(bytes: &[u8]) -> Option<Fault> {
    use infer::archive::{is_7z, is_gz, is_rar, is_tar, is_xz, is_zip};
    use infer::image::{is_gif, is_heif, is_jpeg, is_png, is_webp};
    let archives = [is_zip, is_gz, is_tar, is_rar, is_7z, is_xz];
    let pictures = [is_png, is_jpeg, is_webp, is_heif, is_gif];
    if archives.iter().any(|is_archive| is_archive(bytes)) {
        Some(Fault::Archive)
    } else if pictures.iter().any(|is_picture| is_picture(bytes)) {
        Some(Fault::Picture)
    } else {
        None
    }
}
