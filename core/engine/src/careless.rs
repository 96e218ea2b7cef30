//! The rungs between Easy and Medium: Medium's judgement, of a board that is only partly noticed.
//!
//! A line is noticed with a chance that grows with `attention`. Each thing that hides a line from
//! people takes one more such chance: a gap in it, a slant, and distance from the last stone.

use gomoku_rules::{Board, Colour, Direction, Point, Shape};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{candidates, potential};

/// Attention is in thousandths.
pub(crate) const FULL: u32 = 1_000;
/// Even the least attentive player keeps half an eye on the opponent.
const LEAST_WARINESS: u32 = 150;
/// A line with no stone this near the last one is out of sight.
const SIGHT: u8 = 2;

struct Glance<'a> {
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
    let glance = Glance { board, mover, last, attention, seed: rng.next_u64() };
    let mut all_of = |chances| (0..chances).all(|_| rng.random_ratio(attention, FULL));
    let (sees_own_forks, sees_their_forks) = (all_of(1), all_of(4));
    let score = |point| {
        let own = glance.shapes(point, mover, sees_own_forks);
        potential::rank_shapes(own, glance.shapes(point, mover.other(), sees_their_forks))
    };
    let reach = if all_of(1) { 2 } else { 1 };
    let scored = Vec::from_iter(
        candidates::near_stones(board, legal, reach).into_iter().map(|point| (point, score(point))),
    );
    let top = scored.iter().map(|&(_, score)| score).max()?;
    let equals = Vec::from_iter(scored.into_iter().filter(|&(_, score)| score == top));
    equals.choose(rng).map(|&(point, _)| point)
}

impl Glance<'_> {
    /// What a stone seems to make. One line that is overlooked hides the same on all its points.
    fn shapes(&self, point: Point, colour: Colour, sees_forks: bool) -> [Shape; 4] {
        let mut shapes = self.board.shapes(point, colour);
        let is_of_use = shapes.iter().any(|&shape| shape >= Shape::Two);
        for (shape, direction) in shapes.iter_mut().zip(Direction::ALL) {
            if *shape < Shape::Two || !self.notices(point, colour, direction) {
                *shape = Shape::Dead;
            }
        }
        shapes.sort();
        if !sees_forks {
            shapes[..3].iter_mut().for_each(|shape| *shape = Shape::Two.min(*shape));
        }
        // With nothing noticed, a stone still goes where it builds or spoils some line.
        if is_of_use {
            shapes[3] = shapes[3].max(Shape::One);
        }
        shapes
    }

    fn notices(&self, point: Point, colour: Colour, direction: Direction) -> bool {
        let (column, row) = (u64::from(point.column), u64::from(point.row));
        let (line, is_slanting) = match direction {
            Direction::Across => (row, false),
            Direction::Up => (column, false),
            Direction::Rising => (column + 32 - row, true),
            Direction::Falling => (column + row, true),
        };
        let stones = self.stones_along(point, colour, direction);
        let is_broken = stones.windows(2).any(|pair| pair[0].distance(pair[1]) > 1);
        let is_far =
            self.last.is_some_and(|last| stones.iter().all(|at| at.distance(last) > SIGHT));
        let chance = match colour == self.mover {
            true => self.attention,
            false => LEAST_WARINESS + self.attention * (FULL - LEAST_WARINESS) / FULL,
        };
        let mut rng =
            Pcg32::seed_from_u64(self.seed ^ (line << 3 | (direction as u64) << 1 | colour as u64));
        let hindrances = [true, is_broken, is_slanting, is_far].into_iter().filter(|&it| it);
        (0..hindrances.count()).all(|_| rng.random_ratio(chance, FULL))
    }

    /// A colour's stones within four steps of a point, in order, as far as nothing blocks them.
    fn stones_along(&self, point: Point, colour: Colour, direction: Direction) -> Vec<Point> {
        let side = |way: i8| {
            (1..=4)
                .map_while(move |steps| self.board.size().walk(point, direction, way * steps))
                .take_while(move |&at| self.board.stone(at) != Some(colour.other()))
                .filter(|&at| self.board.stone(at).is_some())
        };
        let mut stones = Vec::from_iter(side(-1));
        stones.reverse();
        stones.extend(side(1));
        stones
    }
}
