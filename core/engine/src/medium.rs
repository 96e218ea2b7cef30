use gomoku_rules::{Colour, Threat};

use crate::position::{Position, Spot};
use crate::renju;

/// Medium's move, from candidates that have the best-scoring first.
pub(crate) fn best(position: &mut Position, colour: Colour, ranked: &[Spot]) -> Option<Spot> {
    let top = *ranked.first()?;
    if let Some(four) = renju::unstoppable_four(position, colour).filter(|it| ranked.contains(it)) {
        return Some(four);
    } else if position.eval_at(top, colour).threat() >= Threat::FourThree {
        return Some(top);
    }
    // The opponent's best point does not always stop all their threes, where another would.
    let stops_every_three = |&point: &Spot| {
        position.place(point, colour);
        let is_safe = !position.totals(colour.other()).has_two_wins()
            && renju::unstoppable_four(position, colour.other()).is_none();
        position.undo();
        is_safe
    };
    ranked.iter().copied().find(stops_every_three).or(Some(top))
}
