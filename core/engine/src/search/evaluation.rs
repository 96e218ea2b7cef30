//! The static evaluation: a weight for each empty point and colour, and
//! one for the threats that the two colours have at hand.

use gomoku_rules::{Colour, Threat};

use super::by_colour::by_colour;
use super::score::MAX_GUESS;
use crate::position::{ByShapes, Pattern, PointEval, PointEvals, Position, Totals};

/// The weights are in these parts of a value. An open point's is small, and there are many.
pub(crate) const FINENESS: i32 = 16;
pub(crate) const THREAT_BITS: usize = 9;

/// For each pattern, its weight to the mover. Then the same to the other colour. Then the threats'.
pub(crate) const WEIGHTS: usize = 2 * Pattern::COUNT + (1 << THREAT_BITS);

pub(crate) struct Evaluation {
    pub(super) point_evals: PointEvals,
    by_threats: [&'static [i16; 1 << THREAT_BITS]; 2],
}

impl Evaluation {
    /// From the weights for when each colour is to move.
    pub(super) fn new(lists: [&[i16]; 2]) -> Self {
        let point_evals = |side: usize| {
            ByShapes::new(|pattern| {
                let waiting = lists[1 - side][Pattern::COUNT + pattern.number()];
                PointEval::new(pattern.shapes(), [lists[side][pattern.number()], waiting])
            })
        };
        let by_threats =
            |side: usize| std::array::from_fn(|index| lists[side][2 * Pattern::COUNT + index]);
        Self {
            point_evals: by_colour(lists, point_evals),
            by_threats: by_colour(lists, by_threats),
        }
    }

    /// The value to `colour`, who is to move and has no short win.
    pub(crate) fn of(&self, position: &Position, colour: Colour) -> i32 {
        let (own, theirs) = (position.totals(colour), position.totals(colour.other()));
        let value = (own.potentials()[0] + theirs.potentials()[1]) / FINENESS
            + i32::from(self.by_threats[colour as usize][threats(own, theirs)]);
        value.clamp(-MAX_GUESS, MAX_GUESS)
    }
}

/// A bit for each threat that a colour could make with its next stone.
pub(crate) fn threats(own: Totals, theirs: Totals) -> usize {
    let bits = |totals: Totals| {
        usize::from(totals.has(Threat::OpenThree))
            | usize::from(totals.has_four()) << 1
            | usize::from(totals.has(Threat::ThreeThree)) << 2
            | usize::from(totals.has(Threat::FourThree)) << 3
    };
    bits(own) | bits(theirs) << 4 | usize::from(theirs.has_two_wins()) << 8
}
