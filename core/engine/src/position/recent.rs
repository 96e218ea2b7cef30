//! Where a move lies from each side's last stone, since play tends to stay in one place.

use std::sync::LazyLock;

use gomoku_rules::Point;

use super::spot::Spot;

/// How many places a move can have around a stone, counting mirror images as one. Place 0 stands for
/// everywhere more than four steps away.
pub(crate) const PLACES: usize = 16;
/// Stands in for a missing stone. It is off the board, more than four steps from every point.
const NO_STONE: Spot = Spot::from_index(Spot::LIMIT - 1);

/// The place for each difference between two spots' indices. On the widest boards the rows wrap
/// around, so a few far points pass for near ones. That only gives them a slightly wrong score.
type PlaceTable = [u8; 2 * Spot::LIMIT];

/// The last stone of the mover, and of the other colour.
#[derive(Clone, Copy)]
pub(crate) struct Recent {
    stones: [Spot; 2],
    table: &'static PlaceTable,
}

impl Recent {
    pub(crate) fn new(stones: [Option<Spot>; 2]) -> Self {
        static TABLE: LazyLock<PlaceTable> = LazyLock::new(table);
        Self { stones: stones.map(|stone| stone.unwrap_or(NO_STONE)), table: &TABLE }
    }

    /// A spot's place around each of the two stones.
    #[inline(always)]
    pub(crate) fn places(self, spot: Spot) -> [usize; 2] {
        self.stones.map(|stone| usize::from(self.table[difference(spot, stone)]) % PLACES)
    }
}

fn difference(spot: Spot, stone: Spot) -> usize {
    Spot::LIMIT + spot.index() - stone.index()
}

fn table() -> PlaceTable {
    let mut table = [0; _];
    let stone = Point::new(4, 4);
    for column in 0..9 {
        for row in 0..9 {
            let point = Point::new(column, row);
            let longer = point.distance(stone);
            let shorter = column.abs_diff(stone.column).min(row.abs_diff(stone.row));
            table[difference(point.into(), stone.into())] = longer * (longer + 1) / 2 + shorter;
        }
    }
    table
}
