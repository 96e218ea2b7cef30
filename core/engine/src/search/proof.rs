//! Looking only for a forced win, which takes far fewer nodes than finding a position's value.
//!
//! The *favourite* is the side whose win is looked for. Each iteration tests only whether the
//! favourite's value is above a high threshold, so quiet lines, whose estimates are far below it,
//! are pruned at once. Each time
//! the value is above it, the threshold is raised, until only a proved win can exceed it.

use gomoku_rules::Colour;

use super::depth::MAX_PLIES;
use super::node::Node;
use super::root::Until;
use super::score::{self, MAX_ESTIMATE, ScoredMove};
use super::state::Search;
use crate::position::Spot;

/// The threshold that each iteration starts with. It equals an `Outlook` lead of about 70 out of
/// 100.
const FIRST_THRESHOLD: i32 = 2_200;
/// When a value exceeds the threshold, the next threshold is that value plus this step.
const THRESHOLD_STEP: i32 = FIRST_THRESHOLD / 2;

impl Search<'_> {
    /// Searches `spots` for a forced win for `favourite`, and returns the best move for `colour`.
    /// If nothing is proved, the value is the last one to exceed a threshold in the deepest
    /// finished iteration, or 0 if none did.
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
