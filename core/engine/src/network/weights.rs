//! The network's weights, as `weights/network.bin` holds them.

use std::sync::LazyLock;

use super::vector::{Layer, Vector, WIDTH};
use crate::position::{LINE_INDICES, PLACES};

/// The ways that one side of a point can look to one colour.
const SIDES: usize = 47;
/// A line and its mirror image share a row.
pub(crate) const ROWS: usize = SIDES * (SIDES + 1) / 2;
/// Besides the pooled features: a bit for each threat, the tables' value, a constant, and padding.
pub(crate) const EXTRAS: usize = 12;
pub(crate) const INPUTS: usize = 2 * WIDTH + EXTRAS;
/// A byte for each weight of the rows, and two for each of the others.
pub(crate) const BYTES: usize = WIDTH * (ROWS + 2 * (2 + INPUTS + WIDTH + 2 * PLACES));

const SHIPPED: &[u8; BYTES] = include_bytes!("../../weights/network.bin");

pub(crate) struct Weights {
    /// What a line adds to a point's features. The first half is for the colour whose line it is.
    rows: Box<[Vector; LINE_INDICES]>,
    /// How much of each feature a region may have before the rest counts as excess.
    pub(super) thresholds: Vector,
    pub(super) hidden: Layer,
    pub(super) value: Vector,
    pub(super) query: Layer,
    /// What is added to the query, by where a move lies from each side's last stone.
    pub(super) places: [[Vector; PLACES]; 2],
}

impl Weights {
    pub(crate) fn shipped() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Weights::new(SHIPPED));
        &WEIGHTS
    }

    pub(crate) fn new(bytes: &[u8; BYTES]) -> Self {
        // The rows come first, with a byte for each weight.
        let (row_bytes, other_bytes) = bytes.split_at(ROWS * WIDTH);
        let (stored_rows, _) = row_bytes.as_chunks::<WIDTH>();
        let mut rows = Vec::with_capacity(LINE_INDICES);
        for index in 0..LINE_INDICES {
            let row = stored_rows[usize::from(row_of(index))];
            rows.push(Vector(row.map(|byte| byte.cast_signed().into())));
        }

        // The other vectors follow in the order of the fields, with two bytes for each weight.
        let (weights, _) = other_bytes.as_chunks::<2>();
        let (vectors, _) = weights.as_chunks::<WIDTH>();
        let mut vectors = vectors.iter().map(|vector| Vector(vector.map(i16::from_le_bytes)));
        let mut take = |count| Vec::from_iter(vectors.by_ref().take(count));
        Self {
            rows: rows.try_into().expect("there is one for each index"),
            thresholds: take(1)[0],
            hidden: Layer::new(&take(INPUTS)),
            value: take(1)[0],
            query: Layer::new(&take(WIDTH)),
            places: std::array::from_fn(|_| std::array::from_fn(|_| take(1)[0])),
        }
    }

    #[inline(always)]
    pub(super) fn row(&self, index: usize) -> &Vector {
        &self.rows[index % LINE_INDICES]
    }
}

/// The row for a line's index. It is the same if the line's two sides are exchanged.
pub(crate) fn row_of(index: usize) -> u16 {
    let before = side_of(index >> 6);
    let after = side_of(index & 63);
    let low = before.min(after);
    let high = before.max(after);
    (high * (high + 1) / 2 + low) as u16
}

/// Maps a side's number to one below [`SIDES`]. The fifth cell matters only if it holds a stone, so
/// the sides where it is empty (32 to 47) join those where it is blocked (16 to 31).
fn side_of(number: usize) -> usize {
    if number < 32 { number.saturating_sub(1) } else { number - 17 }
}
