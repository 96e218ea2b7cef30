//! Medium's move: the best-looking point, unless that leaves the opponent a win in two.

use gomoku_rules::{Colour, Threat};

use crate::position::{Position, Spot};
use crate::renju;

/// The best of `ranked`, which lists the candidates with the most promising first.
pub(crate) fn best(position: &mut Position, colour: Colour, ranked: &[Spot]) -> Option<Spot> {
    let top = *ranked.first()?;
    if let Some(four) = renju::unstoppable_four(position, colour)
        && ranked.contains(&four)
    {
        return Some(four);
    }
    if position.eval_at(top, colour).threat() >= Threat::FourThree {
        return Some(top);
    }
    // Taking the opponent's best point may leave one of their threes unblocked, so look for the
    // best-ranked move that stops them all.
    for &spot in ranked {
        if stops_every_three(position, spot, colour) {
            return Some(spot);
        }
    }
    Some(top)
}

fn stops_every_three(position: &mut Position, spot: Spot, colour: Colour) -> bool {
    let opponent = colour.other();
    position.place(spot, colour);
    let opponent_wins = position.totals(opponent).has_two_wins()
        || renju::unstoppable_four(position, opponent).is_some();
    position.undo();
    !opponent_wins
}
