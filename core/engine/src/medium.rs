use gomoku_rules::{Colour, Point, Threat};

use crate::position::Position;

/// Medium's move, from candidates that have the best-scoring first.
pub(crate) fn best(position: &mut Position, colour: Colour, ranked: &[Point]) -> Option<Point> {
    let top = *ranked.first()?;
    if position.worth(top, colour).threat >= Threat::FourThree {
        return Some(top);
    }
    // The opponent's best point does not always stop all their threes, where another would.
    let stops_every_three = |&point: &Point| {
        position.place(point, colour);
        let is_safe = !position.can_make_two_winning_points(colour.other());
        position.undo();
        is_safe
    };
    ranked.iter().copied().find(stops_every_three).or(Some(top))
}
