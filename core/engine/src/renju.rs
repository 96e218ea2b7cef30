//! Tactics that apply only to Renju, where Black may be forbidden to block or to make a double
//! threat.

use gomoku_rules::{Colour, Threat};

use crate::position::{Position, Spot};

/// With this many empty points or fewer, Black may run out of legal moves, which is a draw.
const FEW_POINTS: u32 = 24;

/// Whether this is a Renju board so full that the game could be drawn before a threat is carried
/// out. No threat then counts as a sure win.
pub(crate) fn is_crowded(position: &Position) -> bool {
    position.is_renju() && position.empty().len() <= FEW_POINTS
}

/// Under Renju, finds a legal four that can't be blocked: it has two winning points, or it is
/// White's and Black is forbidden to block it. Returns `None` under other rules.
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
