//! What evaluates a position and its moves with no search: the tables, or the network on top of them.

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
    /// The value to `colour`, who is to move and has no short win.
    pub(super) fn value(&mut self, position: &Position, colour: Colour) -> i32 {
        let estimate = self.tables.evaluation.of(position, colour);
        match &mut self.network {
            Some(network) => network.value(position, colour, estimate),
            None => estimate,
        }
    }

    /// How its values turn into winning chances.
    pub(super) fn curve(&self) -> Curve {
        if self.network.is_some() { Curve::NETWORK } else { Curve::TABLES }
    }

    /// Hands each of `spots` to `add`, with its policy score.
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
