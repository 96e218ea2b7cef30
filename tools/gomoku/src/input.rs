use std::io::{BufRead, Read};

use anyhow::{Result, ensure};

/// The most that a line may hold.
const MAX_BYTES: u64 = 64 * 1024;

/// The next line, trimmed, or nothing at the end of the input.
pub(crate) fn next_line(input: &mut impl BufRead) -> Result<Option<String>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_BYTES + 1).read_until(b'\n', &mut bytes)? as u64;
    ensure!(length <= MAX_BYTES, "a line of input is over the limit of {MAX_BYTES} bytes");
    let line = String::from_utf8_lossy(&bytes);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}
