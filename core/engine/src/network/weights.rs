//! The network's weights, as `weights/network.bin` holds them.

use std::sync::LazyLock;

use super::vector::{Layer, Vector, WIDTH};
use crate::position::{LINE_INDICES, PLACES};

/// The number of distinct patterns, for one colour, of the five cells on one side of a point.
const SIDES: usize = 47;
/// The number of weight vectors for line patterns. A pattern and its mirror image share one.
pub(crate) const ROWS: usize = SIDES * (SIDES + 1) / 2;
/// The number of the hidden layer's inputs besides the pooled features: one for each threat, the
/// tables' evaluation, a constant bias, and padding.
pub(crate) const EXTRAS: usize = 12;
pub(crate) const INPUTS: usize = 2 * WIDTH + EXTRAS;
/// The size of `network.bin`: one byte for each weight in `rows`, and two for every other weight.
pub(crate) const BYTES: usize = WIDTH * (ROWS + 2 * (2 + INPUTS + WIDTH + 2 * PLACES));

const SHIPPED: &[u8; BYTES] = include_bytes!("../../weights/network.bin");

pub(crate) struct Weights {
    /// For each line pattern, the vector that it adds to a point's features. The first half is from
    /// the point of view of the colour whose stones form the pattern.
    rows: Box<[Vector; LINE_INDICES]>,
    /// For each feature, the threshold that pooling subtracts from its sum over 2×2 blocks.
    pub(super) thresholds: Vector,
    pub(super) hidden: Layer,
    pub(super) value: Vector,
    pub(super) query: Layer,
    /// Vectors added to the policy's query, indexed by a move's offset from the mover's last stone
    /// (first array) and from the opponent's last stone (second array).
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

/// Maps a line pattern's index to its row in `network.bin`. Mirror images map to the same row.
pub(crate) fn row_of(index: usize) -> u16 {
    let before = side_of(index >> 6);
    let after = side_of(index & 63);
    let low = before.min(after);
    let high = before.max(after);
    (high * (high + 1) / 2 + low) as u16
}

/// Maps the 6-bit code of the five cells on one side of a point to a number below [`SIDES`]. The
/// fifth cell matters only if it holds the colour's own stone, so the codes where it is empty (32
/// to 47) map to the same numbers as those where it is blocked (16 to 31).
fn side_of(number: usize) -> usize {
    if number < 32 { number.saturating_sub(1) } else { number - 17 }
}
