//! From a file's bytes to its text.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};

/// SGF and XML declare their encoding near the start.
const HEAD_BYTES: usize = 1_024;

pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = declared(bytes).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new();
        detector.feed(bytes, true);
        detector.guess(None, true)
    });
    // No format gives NUL a meaning.
    encoding.decode(bytes).0.replace('\0', "")
}

/// The encoding that the file names, unless it can't be true.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let (_, rest) = head.split_once("CA[").or_else(|| head.split_once("encoding="))?;
    let label = rest.trim_start_matches(['"', '\'']).split([']', '"', '\'']).next()?;
    let encoding = Encoding::for_label(label.as_bytes())?;
    // Real files say UTF-8 over other bytes, and the detector knows true UTF-8 anyway.
    if encoding.output_encoding() == UTF_8 || is_saved_again(bytes, encoding) {
        return None;
    }
    Some(encoding)
}

/// A record that was pasted, or saved by an editor, is UTF-8 and still names its old encoding.
/// A short Chinese name may be valid UTF-8 by chance, but then it holds no Chinese.
fn is_saved_again(bytes: &[u8], named: &'static Encoding) -> bool {
    let is_east_asian = |letter: char| letter >= '\u{3000}';
    str::from_utf8(bytes).is_ok_and(|text| named.is_single_byte() || text.contains(is_east_asian))
}
