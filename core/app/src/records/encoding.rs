//! From the bytes of a file to its text.

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text or, if the encoding is a guess, two texts with the likelier first.
pub(super) fn decode(bytes: &[u8]) -> Vec<String> {
    let decode = |encoding: &'static Encoding| encoding.decode(bytes).0.into_owned();
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = marked
        .or_else(|| unmarked_utf16(bytes))
        .or_else(|| str::from_utf8(bytes).ok().map(|_| UTF_8));
    match known.or_else(|| declared(bytes)) {
        Some(encoding) => vec![decode(encoding)],
        None if looks_chinese(bytes) => vec![decode(GB18030), decode(WINDOWS_1252)],
        None => vec![decode(WINDOWS_1252), decode(GB18030)],
    }
}

/// Most Chinese characters are two high bytes, where an accented letter is one among ASCII.
fn looks_chinese(bytes: &[u8]) -> bool {
    let runs = bytes.split(u8::is_ascii).map(<[u8]>::len);
    runs.clone().filter(|&run| run > 1).sum::<usize>() > runs.filter(|&run| run == 1).count()
}

/// In UTF-16 every other byte of a record's ASCII is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_mostly_zero = |half: usize| {
        bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count() * 4 > bytes.len()
    };
    [(UTF_16LE, 1), (UTF_16BE, 0)]
        .into_iter()
        .find(|&(_, half)| is_mostly_zero(half))
        .map(|(encoding, _)| encoding)
}

/// What SGF's `CA` says, unless that is UTF-8, which these bytes are not.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    Encoding::for_label_no_replacement(label)
        .filter(|&encoding| encoding != UTF_8 && encoding.is_ascii_compatible())
}
