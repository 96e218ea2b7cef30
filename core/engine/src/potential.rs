//! How Medium and Hard judge points. The levels are promises, so these numbers never change.

use std::sync::LazyLock;

use gomoku_rules::{Board, Colour, Shape, Threat, WinRule};

use crate::position::{ByShapes, PointEval, Position, Spot};

/// A position that is valued by potential.
pub(crate) fn position(board: &Board) -> Position {
    static FREE: LazyLock<ByShapes<PointEval>> =
        LazyLock::new(|| ByShapes::new(|it| eval(it.shapes())));
    static RESTRICTED: LazyLock<ByShapes<PointEval>> =
        LazyLock::new(|| ByShapes::new(|it| eval(without_foul(it.shapes()))));
    Position::new(board, [if board.rule() == WinRule::Renju { &RESTRICTED } else { &FREE }, &FREE])
}

fn eval(shapes: [Shape; 4]) -> PointEval {
    PointEval::new(shapes, [potential(shapes); 2])
}

/// Of a point that looks forbidden, nothing is left but that it has a four. The strongest is last.
fn without_foul(shapes: [Shape; 4]) -> [Shape; 4] {
    let fours = shapes.iter().filter(|&&shape| shape >= Shape::Four).count();
    let threes = shapes.iter().filter(|&&shape| shape == Shape::OpenThree).count();
    if shapes[3] == Shape::Five || fours < 2 && threes < 2 && shapes[3] != Shape::DoubleFour {
        return shapes;
    }
    [Shape::Dead, Shape::Dead, Shape::Dead, if fours > 0 { Shape::Four } else { Shape::Dead }]
}

/// How good a move looks without a search: what it makes plus what it stops.
pub(crate) fn rank(position: &Position, spot: Spot, colour: Colour) -> i32 {
    attack(position.eval_at(spot, colour)) + defence(position.eval_at(spot, colour.other()))
}

/// The same, from the shapes that a stone of each side would make.
pub(crate) fn rank_shapes(own: [Shape; 4], theirs: [Shape; 4]) -> i32 {
    attack(eval(own)) + defence(eval(theirs))
}

/// How far `colour` is ahead, whoever is to move.
pub(crate) fn lead(position: &Position, colour: Colour) -> i32 {
    position.totals(colour).potentials()[0] - position.totals(colour.other()).potentials()[0]
}

/// The gain from playing here. From a four-three up, no sum of lesser gains can outweigh it.
fn attack(eval: PointEval) -> i32 {
    let urgency = match eval.threat() {
        Threat::None | Threat::OpenThree | Threat::Four => 0,
        Threat::ThreeThree => 1_000,
        Threat::FourThree => 100_000,
        Threat::DoubleFour | Threat::OpenFour => 200_000,
        Threat::Five => 1_000_000,
    };
    urgency + 5 * eval.potential()
}

/// The gain from taking this point away. Stopping a threat ranks below making it.
fn defence(eval: PointEval) -> i32 {
    let urgency = match eval.threat() {
        Threat::None | Threat::OpenThree | Threat::Four => 0,
        Threat::ThreeThree => 400,
        Threat::FourThree => 3_000,
        Threat::DoubleFour | Threat::OpenFour => 20_000,
        Threat::Five => 500_000,
    };
    urgency + 4 * eval.potential()
}

/// What the lines are worth alone, plus the products of their factors two by two. Games are won
/// where lines cross.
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
    let (mut sum, mut earlier_factors) = (0, 0);
    for (alone, factor) in weights {
        sum += alone + factor * earlier_factors;
        earlier_factors += factor;
    }
    sum
}
