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
    /// What a line adds to a point's features: first to those of the colour whose line it is.
    rows: Box<[Vector; LINE_INDICES]>,
    /// How much of each feature a region may have before it counts as rich in it.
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
        let (rows, rest) = bytes.split_at(ROWS * WIDTH);
        let narrow = |row: &[u8; WIDTH]| Vector(row.map(|byte| byte.cast_signed().into()));
        let wide = |row: &[[u8; 2]; WIDTH]| Vector(row.map(i16::from_le_bytes));
        let row = |index| narrow(&rows.as_chunks().0[usize::from(row_of(index))]);
        let rows = Vec::from_iter((0..LINE_INDICES).map(row));
        let mut rest = rest.as_chunks().0.as_chunks().0.iter().map(wide);
        let mut take = |count| Vec::from_iter(rest.by_ref().take(count));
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

/// The row for a line's index. The fifth cell of a side matters only if it holds a stone.
pub(crate) fn row_of(index: usize) -> u16 {
    let side = |number: usize| if number < 32 { number.max(1) - 1 } else { number - 17 };
    let (before, after) = (side(index >> 6), side(index & 63));
    let (low, high) = (before.min(after), before.max(after));
    (high * (high + 1) / 2 + low) as u16
}
