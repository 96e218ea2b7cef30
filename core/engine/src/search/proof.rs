//! Looking only for a forced win, which takes far fewer nodes than finding a position's value.
//!
//! The *favourite* is the side whose win is looked for. Each round asks only whether its value is
//! above a high threshold, so razoring drops its quiet lines at once. Whenever the answer is yes the
//! threshold is raised, until nothing but a proved win can pass it.

use gomoku_rules::Colour;

use super::depth::MAX_PLIES;
use super::node::Node;
use super::root::Until;
use super::score::{self, MAX_ESTIMATE, ScoredMove};
use super::state::Search;
use crate::position::Spot;

/// A lead of about 70 out of 100.
const FIRST_THRESHOLD: i32 = 2_200;
/// How far the next threshold is above a value that has passed.
const THRESHOLD_STEP: i32 = FIRST_THRESHOLD / 2;

impl Search<'_> {
    /// With no proof, the value is the last that passed a threshold in the deepest finished round.
    /// It is 0 if none did.
    pub(super) fn prove(
        &mut self,
        colour: Colour,
        mut spots: Vec<Spot>,
        favourite: Colour,
    ) -> Option<ScoredMove> {
        let mut best = ScoredMove { spot: *spots.first()?, value: 0 };
        if self.position.wins_at(best.spot, colour) || self.position.is_dead() {
            return self.best_of(colour, spots, Until::Decided);
        }
        let mut estimate = 0;
        for plies in 2..=MAX_PLIES {
            let mut threshold = FIRST_THRESHOLD;
            let mut last_passed = 0;
            loop {
                let alpha = if favourite == colour { threshold } else { -threshold - 1 };
                let node = Node::root(colour, plies, alpha, alpha + 1);
                let value = self.try_root_moves(node, &mut spots, &mut best).value;
                if self.budget.is_spent() {
                    return Some(ScoredMove { spot: best.spot, value: estimate });
                }
                if score::is_decided(value) {
                    return Some(ScoredMove { spot: best.spot, value });
                }
                let favourites_value = if favourite == colour { value } else { -value };
                if favourites_value <= threshold || threshold == MAX_ESTIMATE {
                    break;
                }
                last_passed = value;
                threshold = MAX_ESTIMATE.min(favourites_value + THRESHOLD_STEP);
            }
            estimate = last_passed;
        }
        Some(ScoredMove { spot: best.spot, value: estimate })
    }
}
