//! The policy, which judges a move with no search. Its score is a hundred times the log of
//! the odds that a search would choose it, give or take a constant.

use std::sync::LazyLock;

use gomoku_rules::{Colour, Shape};

use super::by_colour::by_colour;
use crate::position::{ByShapes, PLACES, Pattern, Position, Recent, Spot};

/// How forcing a pattern is.
const FORCES: usize = 6;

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

pub(crate) struct Policy([&'static [[i16; ROOM]; 2]; 2]);

/// The moves of one position.
pub(crate) struct Moves<'a> {
    weights: &'a [i16; ROOM],
    /// A pattern's number, above three bits of force.
    patterns: &'static ByShapes<u16>,
    position: &'a Position,
    colour: Colour,
    recent: Recent,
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
        static PATTERNS: LazyLock<ByShapes<u16>> =
            LazyLock::new(|| ByShapes::new(|it| (it.number() << 3) as u16 | force(it)));
        Moves {
            weights: &self.0[colour as usize][usize::from(is_in_danger)],
            patterns: &PATTERNS,
            position,
            colour,
            recent: position.recent(colour),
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
        let pattern = |side| usize::from(*self.patterns.get(self.position.shapes(spot, side)));
        let places = self.recent.places(spot);
        let (own, theirs) = (pattern(self.colour), pattern(self.colour.other()));
        [
            MAKES + (own >> 3),
            STOPS + (theirs >> 3),
            BOTH_FORCES + (own & 7) * FORCES + (theirs & 7),
            FOLLOWS_OWN + (own & 7) * PLACES + places[0],
            FOLLOWS_THEIRS + (theirs & 7) * PLACES + places[1],
        ]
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
