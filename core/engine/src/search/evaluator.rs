//! Static evaluation and move scoring, by the pattern tables alone or with the neural network.

use gomoku_rules::Colour;

use super::score::Curve;
use crate::network::Network;
use crate::position::{Position, Spot, SpotSet};
use crate::tables::Tables;

pub(super) struct Evaluator {
    pub(super) tables: &'static Tables,
    pub(super) network: Option<Box<Network>>,
}

impl Evaluator {
    /// The static evaluation for `colour`, who is to move and has no short forced win.
    pub(super) fn value(&mut self, position: &Position, colour: Colour) -> i32 {
        let estimate = self.tables.evaluation.of(position, colour);
        match &mut self.network {
            Some(network) => network.value(position, colour, estimate),
            None => estimate,
        }
    }

    /// The curve that converts this evaluator's values to winning chances.
    pub(super) fn curve(&self) -> Curve {
        if self.network.is_some() { Curve::NETWORK } else { Curve::TABLES }
    }

    /// Computes the policy score of each of `spots`, and calls `add` with the spot and its score.
    pub(super) fn score(
        &mut self,
        position: &Position,
        colour: Colour,
        is_in_danger: bool,
        spots: SpotSet,
        mut add: impl FnMut(Spot, i32),
    ) {
        if let Some(network) = &mut self.network {
            let estimate = self.tables.evaluation.of(position, colour);
            network.score(position, colour, estimate, spots, add);
        } else {
            let moves = self.tables.policy.moves(position, colour, is_in_danger);
            for spot in spots {
                add(spot, moves.score(spot));
            }
        }
    }
}
