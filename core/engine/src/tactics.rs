//! What the shapes alone prove: short wins, and the moves that can answer one.

use gomoku_rules::{Colour, Direction, Shape, Threat};

use crate::position::{Position, Spot, SpotSet};
use crate::renju;

/// What the player to move is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Urgency {
    /// A five of their own, after this many plies.
    Wins(i32),
    /// The opponent has two winning points, or one that is forbidden.
    Loses,
    /// The opponent has this one winning point.
    Blocks(Spot),
    Free,
}

pub(crate) fn urgency(position: &Position, colour: Colour) -> Urgency {
    let (own, theirs) = (position.totals(colour), position.totals(colour.other()));
    if own.has(Threat::Five) {
        Urgency::Wins(1)
    } else if position.is_renju() {
        renju::urgency(position, colour)
    } else if theirs.count(Threat::Five) > 1 {
        Urgency::Loses
    } else if let Some(block) = position.find_four(colour.other(), Threat::Five) {
        Urgency::Blocks(block)
    } else if own.has_two_wins() {
        Urgency::Wins(3)
    } else if own.has(Threat::ThreeThree) && !theirs.has_four()
        || sure_four_three(position, colour).is_some()
    {
        Urgency::Wins(5)
    } else {
        Urgency::Free
    }
}

/// A four-three whose forced block makes no four, with that block.
pub(crate) fn sure_four_three(position: &Position, colour: Colour) -> Option<(Spot, Spot)> {
    if !position.totals(colour).has(Threat::FourThree) {
        return None;
    }
    (position.fours(colour).into_iter())
        .filter(|&spot| position.eval_at(spot, colour).is(Threat::FourThree))
        .filter_map(|spot| Some((spot, position.wins_after(spot, colour).next()?)))
        .filter(|&(_, block)| !position.eval_at(block, colour.other()).is_four())
        .find(|&(spot, _)| {
            !may_foul(position, colour)
                || position.is_surely_allowed(spot) && position.makes_sure_three(spot)
        })
}

fn may_foul(position: &Position, colour: Colour) -> bool {
    position.is_renju() && colour == Colour::Black
}

/// A short win that the opponent threatens.
#[derive(Clone, Copy)]
pub(crate) struct Danger {
    /// The moves that may stop it. Any other move but a four loses.
    pub(crate) defences: SpotSet,
    /// How soon it loses.
    pub(crate) plies: i32,
}

/// The danger to `colour`, who is to move, where nobody has a winning point.
pub(crate) fn danger(position: &Position, colour: Colour) -> Option<Danger> {
    let attacker = colour.other();
    if renju::is_crowded(position) {
        return None;
    } else if position.totals(attacker).has_two_wins() {
        let defences = (position.fours(attacker).into_iter())
            .filter(|&spot| position.eval_at(spot, attacker).makes_two_wins())
            .filter(|&spot| !may_foul(position, attacker) || position.is_surely_allowed(spot))
            .map(|spot| position.wins_after(spot, attacker).chain([spot]).collect::<SpotSet>())
            .reduce(|all, each| all & each);
        if let Some(defences) = defences {
            return Some(Danger { defences, plies: 4 });
        }
    }
    let (spot, block) = sure_four_three(position, attacker)?;
    let mut defences = SpotSet::from_iter([spot, block]);
    for way in Direction::ALL {
        let has_three = |at, side| position.shapes(at, side).on(way) >= Shape::Three;
        if position.shapes(spot, attacker).on(way) == Shape::OpenThree {
            defences.extend(position.empty_along(spot, way).filter(|&at| has_three(at, attacker)));
        }
        // A stone can also turn the forced block into a four.
        if has_three(block, colour) {
            defences.extend(position.empty_along(block, way).filter(|&at| has_three(at, colour)));
        }
    }
    Some(Danger { defences, plies: 6 })
}
