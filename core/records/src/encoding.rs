//! From a file's bytes to its text.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};

/// SGF and XML declare their encoding near the start.
const HEAD_BYTES: usize = 1_024;

/// Decodes a file as its bytes come.
pub(crate) struct Decoder {
    head: String,
    /// The decoder, which is chosen at the first non-ASCII bytes, since ASCII reveals no encoding.
    chosen: Option<encoding_rs::Decoder>,
}

impl Decoder {
    pub(crate) fn new(head: &[u8]) -> Self {
        let head = String::from_utf8_lossy(&head[..head.len().min(HEAD_BYTES)]).into();
        Self { head, chosen: None }
    }

    pub(crate) fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        if self.chosen.is_none() && !bytes.is_ascii() {
            let encoding = declared(&self.head, bytes).unwrap_or_else(|| {
                let mut detector = EncodingDetector::new();
                detector.feed(bytes, is_last);
                detector.guess(None, true)
            });
            self.chosen = Some(encoding.new_decoder());
        }
        let text = match &mut self.chosen {
            Some(decoder) => {
                let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a piece is short");
                let mut text = String::with_capacity(room);
                let _ = decoder.decode_to_string(bytes, &mut text, is_last);
                text
            }
            None => String::from_utf8_lossy(bytes).into(),
        };
        // No format gives NUL a meaning.
        text.replace('\0', "")
    }
}

/// The encoding that the file's `head` declares, unless it is UTF-8 or `bytes` contradict it.
fn declared(head: &str, bytes: &[u8]) -> Option<&'static Encoding> {
    let (_, rest) = head.split_once("CA[").or_else(|| head.split_once("encoding="))?;
    let label = rest.trim_start_matches(['"', '\'']).split([']', '"', '\'']).next()?;
    let encoding = Encoding::for_label(label.as_bytes())?;
    // Some files wrongly declare UTF-8, so leave UTF-8 to the detector, which recognises it anyway.
    if encoding.output_encoding() == UTF_8 || is_saved_again(bytes, encoding) {
        return None;
    }
    Some(encoding)
}

/// Whether the bytes are UTF-8 despite the `named` encoding, as when a record was pasted or saved
/// by an editor. A short Chinese name may be valid UTF-8 by chance, so for a multi-byte encoding
/// the UTF-8 text must also contain East Asian characters.
fn is_saved_again(bytes: &[u8], named: &'static Encoding) -> bool {
    let is_east_asian = |letter: char| letter >= '\u{3000}';
    // A piece of a file may end in the middle of a letter.
    let is_utf8 = str::from_utf8(bytes).err().is_none_or(|error| error.error_len().is_none());
    let text = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    is_utf8 && !text.is_ascii() && (named.is_single_byte() || text.contains(is_east_asian))
}
