//! Varying the opening, so that a line which won once can't be played again by heart.
//!
//! Each move gets a small handicap by lot, which makes the moves that score nearly alike take turns
//! to come first. It is never enough to outweigh a win, a loss or an urgent block.

use gomoku_rules::{Board, Point};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::position::{Spot, SpotMap};

/// By this many stones, few games are still alike.
const OPENING_STONES: usize = 12;

/// The largest handicaps, each on the scale of the values that its level compares.
/// `cargo train repeats` shows whether they are enough.
pub(crate) const HARD: i32 = 100;
pub(crate) const EXPERT: i32 = 700;
/// A line that beats Master is long, and passes many choices, so each one can cost less.
pub(crate) const MASTER: i32 = 250;

/// Medium's grows with the best score, and stays too small for an idle move to pass an open three.
pub(crate) fn for_medium(best_score: i32) -> i32 {
    (best_score * 3 / 5).clamp(60, 120)
}

/// What is taken off the value of each move.
#[derive(Clone, Default)]
pub(crate) struct Handicaps(SpotMap<i32>);

impl Handicaps {
    pub(crate) fn draw(board: &Board, largest: i32, rng: &mut Pcg32) -> Self {
        let mut handicaps = Self::default();
        if board.stone_count() < OPENING_STONES {
            let seed = rng.next_u64();
            for point in board.empty_points() {
                let mut lot = Pcg32::seed_from_u64(seed ^ place_among_stones(board, point));
                handicaps.0[point.into()] = lot.random_range(0..=largest);
            }
        }
        handicaps
    }

    pub(crate) fn of(&self, spot: Spot) -> i32 {
        self.0[spot]
    }
}

/// A number that a point shares with its mirror images. They are no variety, so they draw one lot
/// between them.
fn place_among_stones(board: &Board, point: Point) -> u64 {
    let mut sum = 0_u64;
    for (stone, colour) in board.stones() {
        let across = u64::from(stone.column.abs_diff(point.column));
        let up = u64::from(stone.row.abs_diff(point.row));
        let offset = across.min(up) << 16 | across.max(up) << 8 | colour as u64;
        sum = sum.wrapping_add(Pcg32::seed_from_u64(offset).next_u64());
    }
    sum
}
