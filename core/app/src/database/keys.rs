//! Keys are a name and a number, with leading zeros so that they sort as the numbers do.

use crate::api::KeyRange;

pub(crate) fn key(name: &str, number: u32) -> String {
    format!("{name}/{number:010}")
}

pub(crate) fn number_of(key: &str) -> Option<u32> {
    key.rsplit('/').next()?.parse().ok()
}

/// The key ranges that cover exactly these numbers. Consecutive numbers share one range.
pub(crate) fn ranges(name: &str, numbers: &[u32]) -> Vec<KeyRange> {
    let mut numbers = numbers.to_vec();
    numbers.sort_unstable();
    let runs = numbers.chunk_by(|&one, &next| one.saturating_add(1) >= next);
    runs.map(|run| KeyRange::of(name, run[0], run[run.len() - 1])).collect()
}

impl KeyRange {
    pub(crate) fn of(name: &str, first: u32, last: u32) -> Self {
        Self { first: key(name, first), last: key(name, last) }
    }
}
