//! The values of recent positions. Each round of a search meets most of the last one's again.

const ENTRIES: usize = 1 << 15;

/// An entry is 16 more bits of a key, and a value. A rare mix-up only misjudges a position.
pub(super) struct Cache(Box<[u32]>);

impl Cache {
    pub(super) fn new() -> Self {
        Self(vec![0; ENTRIES].into())
    }

    pub(super) fn get(&self, key: u64) -> Option<i16> {
        let entry = self.0[key as usize % ENTRIES];
        (entry >> 16 == check(key)).then_some(entry as i16)
    }

    pub(super) fn store(&mut self, key: u64, value: i16) {
        self.0[key as usize % ENTRIES] = check(key) << 16 | u32::from(value.cast_unsigned());
    }
}

fn check(key: u64) -> u32 {
    (key >> 48) as u32
}
