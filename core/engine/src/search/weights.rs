//! What the search makes of a position, and of a move, at a glance.

use std::sync::LazyLock;

use gomoku_rules::{Colour, Shape, Threat};

use super::score::MAX_GUESS;
use crate::position::{ByShapes, Position, Spot, Worth, alone_and_crossed};

/// For each shape from [`Shape::One`] to [`Shape::OpenFour`]: its worth alone, and a factor for
/// its worth where it crosses another.
type ShapeWeights = [(i32, i32); 7];

const POTENTIAL: ShapeWeights =
    [(1, 0), (9, 3), (23, 10), (23, 36), (101, 43), (219, 114), (200, 64)];
const ATTACK: ShapeWeights = [(12, 0), (9, 1), (20, 25), (29, 6), (143, 49), (85, 47), (250, 64)];
const DEFENCE: ShapeWeights = [(4, 0), (1, 2), (15, 7), (32, 7), (61, 31), (92, 22), (200, 64)];

/// What the move is worth, and what adds to that.
const TEMPO: i32 = 367;
const CAN_MAKE_THREE: i32 = 294;
const CAN_MAKE_FOUR: i32 = 159;
const CAN_MAKE_DOUBLE: i32 = 135;
const FACES_THREE: i32 = -366;

fn weigh(shapes: [Shape; 4], weights: &ShapeWeights) -> i32 {
    let (alone, crossed) = alone_and_crossed(shapes.map(|shape| match shape {
        Shape::Dead => (0, 0),
        Shape::DoubleFour | Shape::OpenFour | Shape::Five => weights[6],
        _ => weights[shape as usize - 1],
    }));
    alone + crossed / 16
}

pub(super) struct Weights {
    pub(super) worths: ByShapes<Worth>,
    /// The gain from making these shapes, and from taking them from the opponent.
    appeals: ByShapes<[i16; 2]>,
}

impl Weights {
    pub(super) fn get() -> &'static Self {
        static WEIGHTS: LazyLock<Weights> = LazyLock::new(Weights::new);
        &WEIGHTS
    }

    fn new() -> Self {
        Self {
            worths: ByShapes::new(|shapes| Worth::new(shapes, weigh(shapes, &POTENTIAL))),
            appeals: ByShapes::new(|shapes| [ATTACK, DEFENCE].map(|w| weigh(shapes, &w) as i16)),
        }
    }

    /// How promising a move looks.
    pub(super) fn appeal(&self, position: &Position, spot: Spot, colour: Colour) -> i32 {
        let [attack, _] = self.appeals.get(position.shapes(spot, colour));
        let [_, defence] = self.appeals.get(position.shapes(spot, colour.other()));
        i32::from(attack + defence)
    }
}

/// The value to `colour`, who is to move.
pub(super) fn evaluate(position: &Position, colour: Colour) -> i32 {
    let (own, theirs) = (position.totals(colour), position.totals(colour.other()));
    let initiative = TEMPO
        + CAN_MAKE_THREE * i32::from(own.has(Threat::OpenThree))
        + CAN_MAKE_FOUR * i32::from(own.has_four())
        + CAN_MAKE_DOUBLE * i32::from(own.has(Threat::FourThree) | own.has(Threat::ThreeThree))
        + FACES_THREE * i32::from(theirs.has_two_wins());
    (own.potential - theirs.potential + initiative).clamp(-MAX_GUESS, MAX_GUESS)
}
