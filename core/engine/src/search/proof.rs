//! Looking for a forced result alone, which takes far fewer nodes than valuing the position.
//!
//! Each round asks only whether the favourite's value passes a high bar, so razoring drops its quiet
//! lines at once. While it does pass, the bar is raised, until only a proof can.

use gomoku_rules::Colour;

use super::node::Node;
use super::{MAX_PLIES, Search, Until, Verdict, score};
use crate::position::Spot;

/// A lead of about 70.
const FIRST_BAR: i32 = 2_200;

impl Search<'_> {
    /// With no proof, the value is the last that passed the bar in the deepest round, or else 0.
    pub(crate) fn prove(
        &mut self,
        colour: Colour,
        mut spots: Vec<Spot>,
        favourite: Colour,
    ) -> Option<Verdict> {
        let mut verdict = Verdict { best: *spots.first()?, value: 0 };
        if self.position.wins_at(verdict.best, colour) || self.position.is_dead() {
            return self.best_of(colour, spots, Until::Decided);
        }
        let (sign, mut estimate) = (if favourite == colour { 1 } else { -1 }, 0);
        for plies in 2..=MAX_PLIES {
            let (mut bar, mut passed) = (FIRST_BAR, 0);
            estimate = loop {
                let alpha = if favourite == colour { bar } else { -bar - 1 };
                let (value, _) = self.round(
                    Node::root(colour, plies, alpha, alpha + 1),
                    &mut spots,
                    &mut verdict,
                );
                if self.budget.is_spent() {
                    return Some(Verdict { value: estimate, ..verdict });
                } else if score::is_decided(value) {
                    return Some(Verdict { value, ..verdict });
                } else if sign * value <= bar || bar == score::MAX_GUESS {
                    break passed;
                }
                (passed, bar) = (value, score::MAX_GUESS.min(sign * value + FIRST_BAR / 2));
            };
        }
        Some(Verdict { value: estimate, ..verdict })
    }
}
