use gomoku_rules::{Colour, Threat};

use crate::position::{Position, Spot};

/// Medium's move, from candidates that have the best-scoring first.
pub(crate) fn best(position: &mut Position, colour: Colour, ranked: &[Spot]) -> Option<Spot> {
    let top = *ranked.first()?;
    if position.eval_at(top, colour).threat() >= Threat::FourThree {
        return Some(top);
    }
    // The opponent's best point does not always stop all their threes, where another would.
    let stops_every_three = |&point: &Spot| {
        position.place(point, colour);
        let is_safe = !position.totals(colour.other()).has_two_wins();
        position.undo();
        is_safe
    };
    ranked.iter().copied().find(stops_every_three).or(Some(top))
}
