//! What an empty point is worth to one colour, given the shapes that a stone there would make.

use std::sync::LazyLock;

use gomoku_rules::{Shape, Threat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Worth {
    pub(crate) threat: Threat,
    /// The point's share of the colour's prospects. Summed over the board, it is the evaluation.
    pub(crate) potential: i16,
}

impl Worth {
    pub(crate) const NOTHING: Self = Self { threat: Threat::None, potential: 0 };

    /// The gain from playing here. From a four-three up, no sum of lesser gains can outweigh it.
    pub(crate) fn attack(self) -> i32 {
        let urgency = match self.threat {
            Threat::None | Threat::OpenThree | Threat::Four => 0,
            Threat::ThreeThree => 1_000,
            Threat::FourThree => 100_000,
            Threat::DoubleFour | Threat::OpenFour => 200_000,
            Threat::Five => 1_000_000,
        };
        urgency + 5 * i32::from(self.potential)
    }

    /// The gain from taking this point away. Stopping a threat ranks below making it.
    pub(crate) fn defence(self) -> i32 {
        let urgency = match self.threat {
            Threat::None | Threat::OpenThree | Threat::Four => 0,
            Threat::ThreeThree => 400,
            Threat::FourThree => 3_000,
            Threat::DoubleFour | Threat::OpenFour => 20_000,
            Threat::Five => 500_000,
        };
        urgency + 4 * i32::from(self.potential)
    }
}

/// The worth of every combination of four shapes.
pub(crate) struct WorthTable(Vec<Worth>);

impl WorthTable {
    pub(crate) fn get() -> &'static Self {
        static TABLE: LazyLock<WorthTable> = LazyLock::new(WorthTable::new);
        &TABLE
    }

    pub(crate) fn worth(&self, shapes: [Shape; 4]) -> Worth {
        self.0[shapes.iter().fold(0, |index, &shape| index * Shape::ALL.len() + shape as usize)]
    }

    fn new() -> Self {
        let count = Shape::ALL.len();
        let entry = |index: usize| {
            let shapes = [3, 2, 1, 0].map(|digit| Shape::ALL[index / count.pow(digit) % count]);
            Worth { threat: Threat::of(shapes), potential: potential(shapes) }
        };
        Self((0..count.pow(4)).map(entry).collect())
    }
}

/// Each line counts alone, and each pair again: games are won where lines cross.
fn potential(shapes: [Shape; 4]) -> i16 {
    let weights = shapes.map(|shape| match shape {
        Shape::Dead => (0, 0),
        Shape::One => (1, 0),
        Shape::Two => (2, 0),
        Shape::OpenTwo => (5, 1),
        Shape::Three => (6, 2),
        Shape::OpenThree => (18, 6),
        Shape::Four => (18, 8),
        Shape::DoubleFour | Shape::OpenFour => (50, 8),
        Shape::Five => (60, 8),
    });
    let (mut total, mut earlier_reach) = (0, 0);
    for (alone, reach) in weights {
        total += alone + reach * earlier_reach;
        earlier_reach += reach;
    }
    total
}
