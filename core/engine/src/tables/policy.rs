//! The policy, which scores a move with no search. A score is 100 times the logarithm of the odds
//! that a search would choose the move, plus a constant.

use std::sync::LazyLock;

use gomoku_rules::{Colour, Shape};

use super::by_colour::by_colour;
use crate::position::{ByShapes, PLACES, Pattern, Position, Recent, Spot};

/// How many degrees of [`forcing`] there are.
const DEGREES: usize = 6;
/// The bits that a degree takes in [`Moves::patterns`].
const DEGREE_BITS: usize = 3;
const DEGREE_MASK: usize = (1 << DEGREE_BITS) - 1;

// A move's score is the sum of five weights, one from each of five groups. The constants below are
// the offsets of the groups in a set of weights.
/// Weights indexed by the pattern that the move makes.
const MAKES: usize = 0;
/// Weights indexed by the pattern that the opponent would make on the same point.
const STOPS: usize = MAKES + Pattern::COUNT;
/// Weights indexed by how forcing the mover's pattern and the opponent's pattern are.
pub(crate) const BOTH_FORCING: usize = STOPS + Pattern::COUNT;
/// Weights indexed by how forcing the move is, and its offset from the mover's last stone.
const FOLLOWS_OWN: usize = BOTH_FORCING + DEGREES * DEGREES;
/// Weights indexed by how forcing the opponent's move on the same point would be, and its offset
/// from the opponent's last stone.
const FOLLOWS_THEIRS: usize = FOLLOWS_OWN + DEGREES * PLACES;

/// The number of weights in one set. There are two sets: the second is used when the opponent
/// threatens a short win, and the first otherwise.
pub(crate) const SET_LEN: usize = FOLLOWS_THEIRS + DEGREES * PLACES;
pub(crate) const WEIGHTS: usize = 2 * SET_LEN;

/// [`SET_LEN`] rounded up to a power of two, so that masking an index replaces a bounds check.
const PADDED_LEN: usize = SET_LEN.next_power_of_two();

/// Each colour's two sets of weights.
pub(crate) struct Policy([&'static [[i16; PADDED_LEN]; 2]; 2]);

/// Scores the moves of one colour in one position.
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

    /// The indices of the five weights whose sum is the move's score.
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
