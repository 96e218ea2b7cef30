//! A narrow window round the value that is expected, widened until the true one is inside.

use gomoku_rules::Colour;

use super::node::Node;
use super::score::WIN;

#[derive(Clone, Copy)]
pub(super) struct Window {
    alpha: i32,
    beta: i32,
    /// It doubles each time that a search fails.
    margin: i32,
}

impl Window {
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
