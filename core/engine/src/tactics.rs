//! Finds short forced wins, and the defences to them, from the shapes on the board with no search.

use gomoku_rules::{Colour, Direction, Shape, Threat};

use crate::position::{Position, Spot, SpotSet};
use crate::renju;

/// What the shapes on the board mean for the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    /// The player to move can force a five in this many plies.
    Wins(i32),
    /// The opponent has two winning points, or one that the player is forbidden to take.
    Loses,
    /// The opponent threatens five on this spot only, so the player must block there.
    Blocks(Spot),
    /// Nothing is decided, and no move is forced.
    Free,
}

pub(crate) fn urgency(position: &Position, colour: Colour) -> Urgency {
    let own = position.totals(colour);
    let theirs = position.totals(colour.other());
    if own.has(Threat::Five) {
        Urgency::Wins(1)
    } else if position.is_renju() {
        renju_urgency(position, colour)
    } else if theirs.count(Threat::Five) > 1 {
        Urgency::Loses
    } else if let Some(block) = position.find_four(colour.other(), Threat::Five) {
        Urgency::Blocks(block)
    } else if own.has_two_wins() {
        Urgency::Wins(3)
    } else if has_sure_three_three(position, colour) || sure_four_three(position, colour).is_some()
    {
        Urgency::Wins(5)
    } else {
        Urgency::Free
    }
}

/// The Renju case of [`urgency`], for a player who can't make five at once.
fn renju_urgency(position: &Position, colour: Colour) -> Urgency {
    let opponent = colour.other();
    if let Some(block) = position.find_four(opponent, Threat::Five) {
        if position.totals(opponent).count(Threat::Five) == 1 && position.allows(block, colour) {
            return Urgency::Blocks(block);
        }
        // A player with no legal move has drawn, and not lost.
        let can_move = position.empty().into_iter().any(|spot| position.allows(spot, colour));
        return if can_move { Urgency::Loses } else { Urgency::Free };
    }
    if renju::is_crowded(position) {
        Urgency::Free
    } else if renju::unstoppable_four(position, colour).is_some() {
        Urgency::Wins(3)
    } else if (colour == Colour::White && has_sure_three_three(position, colour))
        || sure_four_three(position, colour).is_some()
    {
        Urgency::Wins(5)
    } else {
        Urgency::Free
    }
}

/// Whether `colour` can make a three-three while the opponent can't make a four in reply.
#[inline]
fn has_sure_three_three(position: &Position, colour: Colour) -> bool {
    position.totals(colour).has(Threat::ThreeThree) && !position.totals(colour.other()).has_four()
}

/// A move that makes a four and an open three, and the block that the four forces.
struct FourThree {
    spot: Spot,
    block: Spot,
}

/// A four-three that wins, because the forced block makes no four in return.
fn sure_four_three(position: &Position, colour: Colour) -> Option<FourThree> {
    if !position.totals(colour).has(Threat::FourThree) {
        return None;
    }
    for spot in position.fours(colour) {
        if !position.eval_at(spot, colour).is(Threat::FourThree) {
            continue;
        }
        let Some(block) = position.wins_after(spot, colour).next() else { continue };
        if position.eval_at(block, colour.other()).is_four() {
            continue;
        }
        if !may_foul(position, colour)
            || (position.is_surely_allowed(spot) && position.makes_sure_three(spot))
        {
            return Some(FourThree { spot, block });
        }
    }
    None
}

fn may_foul(position: &Position, colour: Colour) -> bool {
    position.is_renju() && colour == Colour::Black
}

/// A short win that the opponent threatens.
#[derive(Clone, Copy)]
pub(crate) struct Danger {
    /// The moves that may stop the win. Any other move loses, unless it makes a four.
    pub(crate) defences: SpotSet,
    /// The number of plies to the opponent's five, if the player to move does not defend.
    pub(crate) plies: i32,
}

/// Finds an open four, double four or four-three that the opponent threatens against `colour`, who
/// is to move. Neither side may be able to make five at once.
pub(crate) fn danger(position: &Position, colour: Colour) -> Option<Danger> {
    let attacker = colour.other();
    if renju::is_crowded(position) {
        return None;
    }
    if position.totals(attacker).has_two_wins()
        && let Some(defences) = defences_to_open_fours(position, attacker)
    {
        return Some(Danger { defences, plies: 4 });
    }
    let four_three = sure_four_three(position, attacker)?;
    Some(Danger { defences: defences_to_four_three(position, attacker, four_three), plies: 6 })
}

/// The moves that each prevent all the attacker's open and double fours. Returns `None` if the
/// attacker has no such four that is certain to be legal.
fn defences_to_open_fours(position: &Position, attacker: Colour) -> Option<SpotSet> {
    let mut stop_all: Option<SpotSet> = None;
    for four in position.fours(attacker) {
        if !position.eval_at(four, attacker).makes_two_wins() {
            continue;
        }
        if may_foul(position, attacker) && !position.is_surely_allowed(four) {
            continue;
        }
        let mut stop_this = SpotSet::from_iter(position.wins_after(four, attacker));
        stop_this.insert(four);
        stop_all = Some(stop_all.map_or(stop_this, |stop_earlier| stop_earlier & stop_this));
    }
    stop_all
}

fn defences_to_four_three(position: &Position, attacker: Colour, four_three: FourThree) -> SpotSet {
    let FourThree { spot, block } = four_three;
    let defender = attacker.other();
    let mut defences = SpotSet::from_iter([spot, block]);
    for direction in Direction::ALL {
        let makes_three = |spot, side| position.shapes(spot, side).on(direction) >= Shape::Three;
        // One defence is to block the open three in advance.
        if position.shapes(spot, attacker).on(direction) == Shape::OpenThree {
            let along = position.empty_along(spot, direction);
            defences.extend(along.filter(|&spot| makes_three(spot, attacker)));
        }
        // Another is to add a stone in line with `block`, so that the forced block makes a four.
        if makes_three(block, defender) {
            let along = position.empty_along(block, direction);
            defences.extend(along.filter(|&spot| makes_three(spot, defender)));
        }
    }
    defences
}
