//! Varying the opening, so that a line which won once can't be played again by heart.
//!
//! Each move gets a small random handicap, so any of the moves that score nearly alike may come
//! first. A handicap is never enough to outweigh a win, a loss or an urgent block.

use gomoku_rules::{Board, Point};
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::position::{Spot, SpotMap};

/// No handicaps apply once the board has this many stones, since by then few games are still alike.
const OPENING_STONES: usize = 12;

/// The largest handicaps, each on the scale of the values that its level compares.
/// `cargo train repeats` shows whether they are enough.
pub(crate) const HARD: i32 = 100;
pub(crate) const EXPERT: i32 = 700;
/// Master's handicaps can be small: beating Master takes many moves, each a chance to deviate.
pub(crate) const MASTER: i32 = 250;

/// Medium's largest handicap, which grows with the best move's score. It is capped so that a move
/// that makes no threat never ranks above an open three.
pub(crate) fn for_medium(best_score: i32) -> i32 {
    (best_score * 3 / 5).clamp(60, 120)
}

/// A random penalty for each point, which is subtracted from the value of a move there.
#[derive(Clone, Default)]
pub(crate) struct Handicaps(SpotMap<i32>);

impl Handicaps {
    pub(crate) fn draw(board: &Board, largest: i32, rng: &mut Pcg32) -> Self {
        let mut handicaps = Self::default();
        if board.stone_count() < OPENING_STONES {
            let seed = rng.next_u64();
            for point in board.empty_points() {
                let mut point_rng = Pcg32::seed_from_u64(seed ^ hash_of_surroundings(board, point));
                handicaps.0[point.into()] = point_rng.random_range(0..=largest);
            }
        }
        handicaps
    }

    pub(crate) fn of(&self, spot: Spot) -> i32 {
        self.0[spot]
    }
}

/// Hashes the stones' offsets from a point, ignoring reflections and rotations. Symmetric moves
/// thus get the same handicap, since choosing between them would not make the game a new one.
fn hash_of_surroundings(board: &Board, point: Point) -> u64 {
    let mut sum = 0_u64;
    for (stone, colour) in board.stones() {
        let across = u64::from(stone.column.abs_diff(point.column));
        let up = u64::from(stone.row.abs_diff(point.row));
        let offset = across.min(up) << 16 | across.max(up) << 8 | colour as u64;
        sum = sum.wrapping_add(Pcg32::seed_from_u64(offset).next_u64());
    }
    sum
}
