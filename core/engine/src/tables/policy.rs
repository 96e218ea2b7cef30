//! The policy, which judges a move with no search. Its score is a hundred times the log of
//! the odds that a search would choose it, give or take a constant.

use std::sync::LazyLock;

use gomoku_rules::{Colour, Shape};

use super::by_colour::by_colour;
use crate::position::{ByShapes, PLACES, Pattern, Position, Recent, Spot};

/// How many degrees of [`forcing`] there are.
const DEGREES: usize = 6;
/// The bits that a degree takes in [`Moves::patterns`].
const DEGREE_BITS: usize = 3;
const DEGREE_MASK: usize = (1 << DEGREE_BITS) - 1;

// A move's score is the sum of five weights, one of each kind. These are where the kinds start.
/// By the pattern that the move makes.
const MAKES: usize = 0;
/// By the pattern that the opponent would make there.
const STOPS: usize = MAKES + Pattern::COUNT;
/// By how forcing both of those patterns are.
pub(crate) const BOTH_FORCING: usize = STOPS + Pattern::COUNT;
/// By how forcing the move is, and where it lies from the mover's last stone.
const FOLLOWS_OWN: usize = BOTH_FORCING + DEGREES * DEGREES;
/// By how forcing the opponent's move there would be, and where it lies from their last stone.
const FOLLOWS_THEIRS: usize = FOLLOWS_OWN + DEGREES * PLACES;

/// The weights in one set. The first set is for a player who is not in danger, and the second for one
/// who is.
pub(crate) const SET_LEN: usize = FOLLOWS_THEIRS + DEGREES * PLACES;
pub(crate) const WEIGHTS: usize = 2 * SET_LEN;

/// A power of two, so that a mask can stand in for a bounds check.
const PADDED_LEN: usize = SET_LEN.next_power_of_two();

/// Each colour's two sets of weights.
pub(crate) struct Policy([&'static [[i16; PADDED_LEN]; 2]; 2]);

/// The moves of one position.
pub(crate) struct Moves<'a> {
    weights: &'a [i16; PADDED_LEN],
    /// Each pattern's number in the high bits, and how forcing it is in the low ones.
    patterns: &'static ByShapes<u16>,
    position: &'a Position,
    colour: Colour,
    recent: Recent,
}

impl Policy {
    pub(super) fn new(lists: [&[i16]; 2]) -> Self {
        Self(by_colour(lists, |side| {
            let mut sets = [[0; PADDED_LEN]; 2];
            for (set, weights) in sets.iter_mut().zip(lists[side].chunks(SET_LEN)) {
                set[..SET_LEN].copy_from_slice(weights);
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
        static PATTERNS: LazyLock<ByShapes<u16>> = LazyLock::new(|| {
            ByShapes::new(|pattern| (pattern.number() << DEGREE_BITS) as u16 | forcing(pattern))
        });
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
        self.terms(spot).into_iter().map(|index| i32::from(self.weights[index % PADDED_LEN])).sum()
    }

    /// Where a move's weights lie in their set.
    #[inline]
    pub(crate) fn terms(&self, spot: Spot) -> [usize; 5] {
        let pattern = |side| usize::from(*self.patterns.get(self.position.shapes(spot, side)));
        let [from_own_last, from_their_last] = self.recent.places(spot);
        let own = pattern(self.colour);
        let theirs = pattern(self.colour.other());
        let own_degree = own & DEGREE_MASK;
        let their_degree = theirs & DEGREE_MASK;
        [
            MAKES + (own >> DEGREE_BITS),
            STOPS + (theirs >> DEGREE_BITS),
            BOTH_FORCING + own_degree * DEGREES + their_degree,
            FOLLOWS_OWN + own_degree * PLACES + from_own_last,
            FOLLOWS_THEIRS + their_degree * PLACES + from_their_last,
        ]
    }
}

/// How forcing a pattern is, from 0 for a quiet one to 5 for a three or better on two lines.
fn forcing(pattern: Pattern) -> u16 {
    match pattern.shapes() {
        [.., second, _] if second >= Shape::Three => 5,
        [.., best] if best >= Shape::Four => 4,
        [.., Shape::OpenThree] => 3,
        [.., Shape::Three] => 2,
        [.., Shape::OpenTwo] => 1,
        _ => 0,
    }
}
