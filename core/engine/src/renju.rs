//! What is special to Renju's tactics, where a block may be forbidden and a double threat a foul.

use gomoku_rules::{Colour, Threat};

use crate::position::{Position, Spot};

/// With so few empty points, Black may run out of legal moves, which is a draw.
const FEW_POINTS: u32 = 24;

/// Whether a draw could come before a threat is carried out. No threat then counts as a sure win.
pub(crate) fn is_crowded(position: &Position) -> bool {
    position.is_renju() && position.empty().len() <= FEW_POINTS
}

/// A legal four with two winning points or, for White, with one that is forbidden to Black.
/// Under other rules it finds nothing.
pub(crate) fn unstoppable_four(position: &Position, colour: Colour) -> Option<Spot> {
    let own = position.totals(colour);
    let is_possible = match colour {
        Colour::Black => own.has(Threat::OpenFour),
        Colour::White => own.has_four(),
    };
    if !position.is_renju() || !is_possible {
        return None;
    }
    position.fours(colour).into_iter().find(|&spot| is_unstoppable(position, spot, colour))
}

fn is_unstoppable(position: &Position, four: Spot, colour: Colour) -> bool {
    let has_two_wins = position.eval_at(four, colour).makes_two_wins();
    match colour {
        Colour::Black => has_two_wins && position.allows(four, colour),
        Colour::White => {
            let mut blocks = position.wins_after(four, colour);
            has_two_wins || blocks.any(|block| position.is_forbidden(block, Some(four)))
        }
    }
}
