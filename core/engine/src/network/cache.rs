//! A cache of the network's output for recent positions. Each iteration of a search evaluates most
//! of the previous iteration's positions again.

const ENTRIES: usize = 1 << 15;

/// An entry has the top 16 bits of a key in its high half, and a value in its low half. Now and then
/// two keys match by chance, which only gives one position a wrong estimate.
pub(super) struct Cache(Box<[u32]>);

impl Cache {
    pub(super) fn new() -> Self {
        Self(vec![0; ENTRIES].into())
    }

    pub(super) fn get(&self, key: u64) -> Option<i16> {
        let entry = self.0[key as usize % ENTRIES];
        if entry >> 16 == top_bits(key) { Some(entry as i16) } else { None }
    }

    pub(super) fn store(&mut self, key: u64, value: i16) {
        self.0[key as usize % ENTRIES] = top_bits(key) << 16 | u32::from(value.cast_unsigned());
    }
}

fn top_bits(key: u64) -> u32 {
    (key >> 48) as u32
}
