//! The rungs between Easy and Medium. They judge points as Medium does, but overlook lines at random.
//!
//! Like people, they most often overlook a line that has a gap in it, is diagonal, or is far from
//! the last stone.

use gomoku_rules::{Board, Colour, Direction, Point, Shape};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::strength::ALWAYS;
use crate::{candidates, potential};

/// The chance, in thousandths, that a player with zero attention notices an opponent's line.
const LEAST_CHANCE_FOR_THEIR_LINES: u32 = 150;
/// A line is far from the last stone if none of its stones is within this distance.
const NEAR: u8 = 2;

/// What a deliberately careless computer opponent notices on the board while choosing one move.
struct Perception<'a> {
    board: &'a Board,
    mover: Colour,
    last: Option<Point>,
    attention: u32,
    seed: u64,
}

pub(crate) fn best(
    board: &Board,
    mover: Colour,
    legal: &[Point],
    last: Option<Point>,
    attention: u32,
    rng: &mut Pcg32,
) -> Option<Point> {
    let perception = Perception { board, mover, last, attention, seed: rng.next_u64() };
    let sees_own_forks = passes_rolls(1, attention, rng);
    let sees_their_forks = passes_rolls(4, attention, rng);
    let reach = if passes_rolls(1, attention, rng) { 2 } else { 1 };

    let mut best_score = i32::MIN;
    let mut best_points = Vec::new();
    for point in candidates::near_stones(board, legal, reach) {
        let own = perception.shapes(point, mover, sees_own_forks);
        let theirs = perception.shapes(point, mover.other(), sees_their_forks);
        let score = potential::rank_shapes(own, theirs);
        if score > best_score {
            best_score = score;
            best_points.clear();
        }
        if score == best_score {
            best_points.push(point);
        }
    }
    best_points.choose(rng).copied()
}

/// Makes `rolls` random trials, and returns whether all succeed. `chance` is in thousandths.
fn passes_rolls(rolls: u32, chance: u32, rng: &mut Pcg32) -> bool {
    (0..rolls).all(|_| rng.random_ratio(chance, ALWAYS))
}

impl Perception<'_> {
    /// The shapes that the player believes a stone would make, with the strongest last.
    fn shapes(&self, point: Point, colour: Colour, sees_forks: bool) -> [Shape; 4] {
        let mut shapes = self.board.shapes(point, colour);
        let is_useful = shapes.iter().any(|&shape| shape >= Shape::Two);
        for (shape, direction) in shapes.iter_mut().zip(Direction::ALL) {
            if *shape < Shape::Two || !self.notices(point, colour, direction) {
                *shape = Shape::Dead;
            }
        }
        shapes.sort();
        let [weaker @ .., strongest] = &mut shapes;
        if !sees_forks {
            for shape in weaker {
                *shape = Shape::Two.min(*shape);
            }
        }
        // A player who notices nothing should still prefer a point on some line to a useless one.
        if is_useful {
            *strongest = Shape::One.max(*strongest);
        }
        shapes
    }

    /// Whether the player notices a colour's stones on one line through a point.
    fn notices(&self, point: Point, colour: Colour, direction: Direction) -> bool {
        let stones = self.stones_along(point, colour, direction);
        let has_gap = stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1);
        let is_diagonal = matches!(direction, Direction::Rising | Direction::Falling);
        let is_far =
            self.last.is_some_and(|last| stones.iter().all(|stone| stone.distance(last) > NEAR));
        let rolls = 1 + u32::from(has_gap) + u32::from(is_diagonal) + u32::from(is_far);
        let chance = if colour == self.mover {
            self.attention
        } else {
            let least = LEAST_CHANCE_FOR_THEIR_LINES;
            least + self.attention * (ALWAYS - least) / ALWAYS
        };
        passes_rolls(rolls, chance, &mut self.line_rng(point, colour, direction))
    }

    /// Returns a random generator that is seeded alike for all the points of a line. Otherwise a
    /// three that was overlooked from one end could be noticed from the other.
    fn line_rng(&self, point: Point, colour: Colour, direction: Direction) -> Pcg32 {
        let column = u64::from(point.column);
        let row = u64::from(point.row);
        let line = match direction {
            Direction::Across => row,
            Direction::Up => column,
            Direction::Rising => column + 32 - row,
            Direction::Falling => column + row,
        };
        Pcg32::seed_from_u64(self.seed ^ (line << 3 | (direction as u64) << 1 | colour as u64))
    }

    /// A colour's stones within four steps on either side of a point, in order along the line. Each
    /// side ends at the first enemy stone or at the edge.
    fn stones_along(&self, point: Point, colour: Colour, direction: Direction) -> Vec<Point> {
        let mut stones = self.stones_on_side(point, colour, direction, -1);
        stones.reverse();
        stones.extend(self.stones_on_side(point, colour, direction, 1));
        stones
    }

    /// A colour's stones within four steps on one side of a point, nearest first, up to the first
    /// enemy stone. `sign` is 1 for forwards and −1 for backwards.
    fn stones_on_side(
        &self,
        point: Point,
        colour: Colour,
        direction: Direction,
        sign: i8,
    ) -> Vec<Point> {
        let mut stones = Vec::new();
        for steps in 1..=4 {
            let Some(next) = self.board.size().walk(point, direction, sign * steps) else { break };
            match self.board.stone(next) {
                Some(stone) if stone == colour => stones.push(next),
                Some(_) => break,
                None => {}
            }
        }
        stones
    }
}
