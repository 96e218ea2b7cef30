//! The policy, which judges a move with no search. Its score is a hundred times the log of
//! the odds that a search would choose it, give or take a constant.

use std::sync::LazyLock;

use gomoku_rules::{Colour, Point, Shape};

use super::by_colour::by_colour;
use crate::position::{ByShapes, Pattern, Position, Spot};

/// How forcing a pattern is.
const FORCES: usize = 6;
/// Where a point lies from a recent stone, up to symmetry. 0 is further than four away.
const PLACES: usize = 16;

/// Where each kind of weight starts. A move has one weight of each.
pub(crate) const MAKES: usize = 0;
pub(crate) const STOPS: usize = MAKES + Pattern::COUNT;
pub(crate) const BOTH_FORCES: usize = STOPS + Pattern::COUNT;
const FOLLOWS_OWN: usize = BOTH_FORCES + FORCES * FORCES;
const FOLLOWS_THEIRS: usize = FOLLOWS_OWN + FORCES * PLACES;
/// There is one set for a player who is free, and then one for a player in danger.
pub(crate) const SET: usize = FOLLOWS_THEIRS + FORCES * PLACES;
pub(crate) const WEIGHTS: usize = 2 * SET;

/// A power of two, so that a mask can stand in for a bounds check.
const ROOM: usize = SET.next_power_of_two();
/// It is further than four from every point.
const NO_STONE: Spot = Spot::from_index(Spot::LIMIT - 1);

pub(crate) struct Policy([&'static [[i16; ROOM]; 2]; 2]);

/// The moves of one position.
pub(crate) struct Moves<'a> {
    weights: &'a [i16; ROOM],
    indices: &'static Indices,
    position: &'a Position,
    colour: Colour,
    /// The last stone of the mover, and of the other colour.
    recent: [Spot; 2],
}

struct Indices {
    /// A pattern's number, above three bits of force.
    patterns: ByShapes<u16>,
    /// By the difference between two spots' indices. On the widest boards a few far points pass
    /// for near ones, which only misjudges them.
    places: [u8; 2 * Spot::LIMIT],
}

impl Policy {
    pub(super) fn new(lists: [&[i16]; 2]) -> Self {
        Self(by_colour(lists, |side| {
            let mut sets = [[0; ROOM]; 2];
            for (set, weights) in sets.iter_mut().zip(lists[side].chunks(SET)) {
                set[..SET].copy_from_slice(weights);
            }
            sets
        }))
    }

    pub(crate) fn moves<'a>(
        &'a self,
        position: &'a Position,
        colour: Colour,
        is_in_danger: bool,
    ) -> Moves<'a> {
        static INDICES: LazyLock<Indices> = LazyLock::new(Indices::new);
        let recent =
            [colour, colour.other()].map(|side| position.last_stone(side).unwrap_or(NO_STONE));
        Moves {
            weights: &self.0[colour as usize][usize::from(is_in_danger)],
            indices: &INDICES,
            position,
            colour,
            recent,
        }
    }
}

impl Moves<'_> {
    #[inline]
    pub(crate) fn score(&self, spot: Spot) -> i32 {
        self.terms(spot).into_iter().map(|index| i32::from(self.weights[index % ROOM])).sum()
    }

    /// Where a move's weights lie in their set.
    #[inline]
    pub(crate) fn terms(&self, spot: Spot) -> [usize; 5] {
        let Indices { patterns, places } = self.indices;
        let pattern = |side| usize::from(*patterns.get(self.position.shapes(spot, side)));
        let place = |stone: Spot| usize::from(places[Spot::LIMIT + spot.index() - stone.index()]);
        let (own, theirs) = (pattern(self.colour), pattern(self.colour.other()));
        [
            MAKES + (own >> 3),
            STOPS + (theirs >> 3),
            BOTH_FORCES + (own & 7) * FORCES + (theirs & 7),
            FOLLOWS_OWN + (own & 7) * PLACES + place(self.recent[0]),
            FOLLOWS_THEIRS + (theirs & 7) * PLACES + place(self.recent[1]),
        ]
    }
}

impl Indices {
    fn new() -> Self {
        let (mut places, stone) = ([0; _], Point::new(4, 4));
        for point in (0..9).flat_map(|column| (0..9).map(move |row| Point::new(column, row))) {
            let far = point.distance(stone);
            let near = point.column.abs_diff(stone.column).min(point.row.abs_diff(stone.row));
            let index = Spot::LIMIT + Spot::from(point).index() - Spot::from(stone).index();
            places[index] = far * (far + 1) / 2 + near;
        }
        Self {
            patterns: ByShapes::new(|pattern| (pattern.number() << 3) as u16 | force(pattern)),
            places,
        }
    }
}

fn force(pattern: Pattern) -> u16 {
    match pattern.shapes() {
        [.., second, _] if second >= Shape::Three => 5,
        [.., best] if best >= Shape::Four => 4,
        [.., Shape::OpenThree] => 3,
        [.., Shape::Three] => 2,
        [.., Shape::OpenTwo] => 1,
        _ => 0,
    }
}
