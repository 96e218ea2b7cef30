//! How Medium and Hard evaluate points. A point's *potential* is a score for the shapes that a
//! stone there would make.
//!
//! Players rely on the levels staying as strong as they are, so these numbers never change.

use std::sync::LazyLock;

use gomoku_rules::{Board, Colour, Shape, Threat, WinRule};

use crate::position::{ByShapes, PointEval, Position, Potentials, Spot};

/// Builds a [`Position`] that evaluates its points by this module's potentials.
pub(crate) fn position(board: &Board) -> Position {
    static USUAL: LazyLock<ByShapes<PointEval>> =
        LazyLock::new(|| ByShapes::new(|pattern| eval(pattern.shapes())));
    static RENJU_BLACK: LazyLock<ByShapes<PointEval>> =
        LazyLock::new(|| ByShapes::new(|pattern| eval(without_foul(pattern.shapes()))));
    let for_black = if board.rule() == WinRule::Renju { &RENJU_BLACK } else { &USUAL };
    Position::new(board, [for_black, &USUAL])
}

fn eval(shapes: [Shape; 4]) -> PointEval {
    let potential = potential(shapes);
    PointEval::new(shapes, Potentials { to_move: potential.into(), waiting: potential.into() })
}

/// If `shapes` look like a Renju foul, reduces them to at most one four, so that Black does not aim
/// for that point. `shapes` must be sorted with the strongest last.
fn without_foul(shapes: [Shape; 4]) -> [Shape; 4] {
    let strongest = shapes[3];
    let fours = shapes.iter().filter(|&&shape| shape >= Shape::Four).count();
    let threes = shapes.iter().filter(|&&shape| shape == Shape::OpenThree).count();
    let looks_forbidden = fours >= 2 || threes >= 2 || strongest == Shape::DoubleFour;
    if strongest == Shape::Five || !looks_forbidden {
        return shapes;
    }
    let kept = if fours > 0 { Shape::Four } else { Shape::Dead };
    [Shape::Dead, Shape::Dead, Shape::Dead, kept]
}

/// Scores a move with no search, as its value for attack plus its value for defence.
pub(crate) fn rank(position: &Position, spot: Spot, colour: Colour) -> i32 {
    attack(position.eval_at(spot, colour)) + defence(position.eval_at(spot, colour.other()))
}

/// Scores a move as [`rank`] does, given the shapes that each player's stone would make there.
pub(crate) fn rank_shapes(own: [Shape; 4], theirs: [Shape; 4]) -> i32 {
    attack(eval(own)) + defence(eval(theirs))
}

/// How far `colour` is ahead, whoever is to move.
pub(crate) fn lead(position: &Position, colour: Colour) -> i32 {
    let own = position.totals(colour).potentials();
    let theirs = position.totals(colour.other()).potentials();
    own.to_move - theirs.to_move
}

/// The attacking value of playing on a point. A four-three or better outweighs any lesser gains.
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

/// The defensive value of occupying a point that the opponent evaluates as `eval`. Blocking a
/// threat scores less than making the same threat.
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

/// A point's potential: a value for the shape on each of its lines, plus a bonus for each pair of
/// lines, since games are won where lines cross. A pair's bonus is the product of its two factors.
fn potential(shapes: [Shape; 4]) -> i16 {
    let mut sum = 0;
    let mut earlier_factors = 0;
    for shape in shapes {
        let (alone, factor) = match shape {
            Shape::Dead => (0, 0),
            Shape::One => (1, 0),
            Shape::Two => (2, 0),
            Shape::OpenTwo => (5, 1),
            Shape::Three => (6, 2),
            Shape::OpenThree => (18, 6),
            Shape::Four => (18, 8),
            Shape::DoubleFour | Shape::OpenFour => (50, 8),
            Shape::Five => (60, 8),
        };
        sum += alone + factor * earlier_factors;
        earlier_factors += factor;
    }
    sum
}
