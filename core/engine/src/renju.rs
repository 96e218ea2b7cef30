//! What the shapes prove under Renju, where a block may be forbidden and a double threat a foul.

use gomoku_rules::{Colour, Threat};

use crate::position::{Position, Spot};
use crate::tactics::{self, Urgency};

/// With so few empty points Black may run out of legal ones, which is a draw. Nothing is then
/// taken for won before the five.
const FEW_POINTS: u32 = 24;

pub(crate) fn is_crowded(position: &Position) -> bool {
    position.is_renju() && position.empty().len() <= FEW_POINTS
}

/// For a player who can't make five.
pub(crate) fn urgency(position: &Position, colour: Colour) -> Urgency {
    let (own, theirs) = (position.totals(colour), position.totals(colour.other()));
    if let Some(block) = position.find_four(colour.other(), Threat::Five) {
        let allows = |spot| position.allows(spot, colour);
        return match theirs.count(Threat::Five) {
            1 if allows(block) => Urgency::Blocks(block),
            _ if position.empty().into_iter().any(allows) => Urgency::Loses,
            _ => Urgency::Free,
        };
    }
    if is_crowded(position) {
        Urgency::Free
    } else if unstoppable_four(position, colour).is_some() {
        Urgency::Wins(3)
    } else if colour == Colour::White && own.has(Threat::ThreeThree) && !theirs.has_four()
        || tactics::sure_four_three(position, colour).is_some()
    {
        Urgency::Wins(5)
    } else {
        Urgency::Free
    }
}

/// A legal four with two winning points or, for White, with one that is forbidden to Black.
pub(crate) fn unstoppable_four(position: &Position, colour: Colour) -> Option<Spot> {
    let own = position.totals(colour);
    let is_possible =
        if colour == Colour::Black { own.has(Threat::OpenFour) } else { own.has_four() };
    if !position.is_renju() || !is_possible {
        return None;
    }
    position.fours(colour).into_iter().find(|&spot| {
        let has_two_wins = position.eval_at(spot, colour).makes_two_wins();
        match colour {
            Colour::Black => has_two_wins && position.allows(spot, colour),
            Colour::White => {
                let mut blocks = position.wins_after(spot, colour);
                has_two_wins || blocks.any(|block| position.is_forbidden(block, Some(spot)))
            }
        }
    })
}
