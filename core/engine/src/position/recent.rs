//! Classifies a move by its offset from each player's last stone. Move scoring uses this because
//! good moves tend to be near recent ones.

use std::sync::LazyLock;

use gomoku_rules::Point;

use super::spot::Spot;

/// The number of *places*. A place is a class of offsets from a stone that are reflections or
/// rotations of each other. Place 0 covers every offset of more than four steps.
pub(crate) const PLACES: usize = 16;
/// The spot used when a player has no last stone. It is off the board, and more than four steps
/// from every point.
const NO_STONE: Spot = Spot::from_index(Spot::LIMIT - 1);

/// Maps the difference between two spots' indices to a place. On the widest boards the rows wrap
/// around, so a few distant points are treated as near, which only makes their scores slightly
/// wrong.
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

    /// The spot's place (see [`PLACES`]) relative to the mover's last stone and to the opponent's.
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
