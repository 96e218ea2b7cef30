//! Where a move lies from each side's last stone, since play tends to stay in one place.

use std::sync::LazyLock;

use gomoku_rules::Point;

use super::spot::Spot;

/// The places round a stone, up to symmetry. 0 is further than four away.
pub(crate) const PLACES: usize = 16;
/// It is further than four from every point.
const NO_STONE: Spot = Spot::from_index(Spot::LIMIT - 1);

/// By the difference between two spots' indices. On the widest boards a few far points pass for
/// near ones, which only misjudges them.
type Table = [u8; 2 * Spot::LIMIT];

/// The last stone of the mover, and of the other colour.
#[derive(Clone, Copy)]
pub(crate) struct Recent {
    stones: [Spot; 2],
    table: &'static Table,
}

impl Recent {
    pub(crate) fn new(stones: [Option<Spot>; 2]) -> Self {
        static TABLE: LazyLock<Table> = LazyLock::new(table);
        Self { stones: stones.map(|stone| stone.unwrap_or(NO_STONE)), table: &TABLE }
    }

    #[inline(always)]
    pub(crate) fn places(self, spot: Spot) -> [usize; 2] {
        self.stones.map(|stone| usize::from(self.table[difference(spot, stone)]) % PLACES)
    }
}

fn difference(spot: Spot, stone: Spot) -> usize {
    Spot::LIMIT + spot.index() - stone.index()
}

fn table() -> Table {
    let (mut table, stone) = ([0; _], Point::new(4, 4));
    for point in (0..9).flat_map(|column| (0..9).map(move |row| Point::new(column, row))) {
        let far = point.distance(stone);
        let near = point.column.abs_diff(stone.column).min(point.row.abs_diff(stone.row));
        table[difference(point.into(), stone.into())] = far * (far + 1) / 2 + near;
    }
    table
}
