//! Aspiration windows: a narrow alpha-beta window around the expected value, which is widened until
//! the search's value falls inside it.

use gomoku_rules::Colour;

use super::node::Node;
use super::score::WIN;

/// The least depth that uses an aspiration window. Shallower values are too hard to predict.
pub(super) const MIN_PLIES: i32 = 4;

#[derive(Clone, Copy)]
pub(super) struct AspirationWindow {
    alpha: i32,
    beta: i32,
    /// How far the window extends past a value. It doubles each time the search fails high or low.
    margin: i32,
}

impl AspirationWindow {
    pub(super) fn around(value: i32, margin: i32) -> Self {
        Self { alpha: value - margin, beta: value + margin, margin }
    }

    pub(super) fn root(self, colour: Colour, plies: i32) -> Node {
        Node::root(colour, plies, self.alpha.max(-WIN), self.beta.min(WIN))
    }

    pub(super) fn widen_below(&mut self, value: i32) {
        self.margin *= 2;
        self.alpha = value - self.margin;
    }

    pub(super) fn widen_above(&mut self, value: i32) {
        self.margin *= 2;
        self.beta = value + self.margin;
    }
}
