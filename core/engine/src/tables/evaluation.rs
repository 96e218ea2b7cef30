//! The static evaluation. It sums a weight for each colour's pattern on each empty point, and one
//! weight for the combination of threats that the two colours could make next.

use gomoku_rules::{Colour, Threat};

use super::by_colour::by_colour;
use crate::position::{ByShapes, Pattern, PointEval, PointEvals, Position, Potentials, Totals};

/// The largest magnitude of a static evaluation. It is well below the value of a proved win.
pub(crate) const MAX_ESTIMATE: i32 = 20_000;
/// The sum of the points' weights is divided by this. A board has many points and each is worth
/// little, so their weights need a finer unit than the search's values.
pub(crate) const POINT_SCALE: i32 = 16;
/// How many bits [`threats`] gives.
pub(crate) const THREAT_BITS: usize = 9;

/// How many weights there are. The list has one for each pattern of the mover, then one for each
/// pattern of the other colour, and then one for each set of threats.
pub(crate) const WEIGHTS: usize = 2 * Pattern::COUNT + (1 << THREAT_BITS);

pub(crate) struct Evaluation {
    pub(super) point_evals: PointEvals,
    by_threats: [&'static [i16; 1 << THREAT_BITS]; 2],
}

impl Evaluation {
    /// Builds the evaluation from two lists of weights: for Black to move, and for White to move.
    pub(super) fn new(lists: [&[i16]; 2]) -> Self {
        let point_evals = |side: usize| {
            ByShapes::new(|pattern| {
                let to_move = lists[side][pattern.number()].into();
                let waiting = lists[1 - side][Pattern::COUNT + pattern.number()].into();
                PointEval::new(pattern.shapes(), Potentials { to_move, waiting })
            })
        };
        let by_threats =
            |side: usize| std::array::from_fn(|index| lists[side][2 * Pattern::COUNT + index]);
        Self {
            point_evals: by_colour(lists, point_evals),
            by_threats: by_colour(lists, by_threats),
        }
    }

    /// The static evaluation for `colour`, who is to move and has no short forced win.
    pub(crate) fn of(&self, position: &Position, colour: Colour) -> i32 {
        let own = position.totals(colour);
        let theirs = position.totals(colour.other());
        let for_points = (own.potentials().to_move + theirs.potentials().waiting) / POINT_SCALE;
        let for_threats = i32::from(self.by_threats[colour as usize][threats(own, theirs)]);
        (for_points + for_threats).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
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
