//! VCF, victory by continuous fours: a win in which every reply is forced.

use std::collections::BTreeSet;

use gomoku_rules::{Colour, Threat};

use crate::budget::{Budget, ShouldStop};
use crate::position::{Position, Spot, SpotSet};
use crate::renju;
use crate::tactics::{self, Urgency};

/// Fours to try before giving up. A deeper search finds what this misses.
const TRIES: u32 = 40;
/// Each four that has no bearing on the others doubles the work of trying every order. This is some
/// tens of milliseconds of it.
const SOLVER_NODES: u64 = 100_000;

/// The length of a win by fours for `attacker`, who is to move, where nobody has a winning point.
///
/// It follows chains only, in which each four is in line with the one before.
pub(crate) fn plies_to_win(
    position: &mut Position,
    budget: &mut Budget,
    attacker: Colour,
) -> Option<i32> {
    if !position.totals(attacker).has_four() || renju::is_crowded(position) {
        return None;
    }
    let anywhere = position.empty();
    Chain { position, budget, attacker, tries: TRIES }.extend(anywhere)
}

/// Any win by fours for `attacker`, who is to move: both sides' moves up to the five.
pub(crate) fn solve(
    position: &mut Position,
    attacker: Colour,
    should_stop: ShouldStop,
) -> Option<Vec<Spot>> {
    let budget = Budget::new(should_stop).at_most(SOLVER_NODES);
    let mut line =
        Solver { position, budget, attacker, failed: BTreeSet::new() }.win_after(None)?;
    line.reverse();
    Some(line)
}

struct Solver<'a, 'b> {
    position: &'a mut Position,
    budget: Budget<'b>,
    attacker: Colour,
    /// The keys of the positions with no win, which other orders of the same fours lead to again.
    failed: BTreeSet<u64>,
}

impl Solver<'_, '_> {
    /// The winning line, from its end. The fours in line with the `last` are the likeliest.
    fn win_after(&mut self, last: Option<Spot>) -> Option<Vec<Spot>> {
        let (position, attacker) = (&*self.position, self.attacker);
        if let Some(five) = position.find_four(attacker, Threat::Five) {
            return Some(vec![five]);
        }
        let mut fours = Vec::from_iter(position.fours(attacker));
        fours.retain(|&spot| position.allows(spot, attacker));
        match tactics::urgency(position, attacker) {
            Urgency::Loses => return None,
            Urgency::Blocks(block) => fours.retain(|&spot| spot == block),
            Urgency::Wins(_) | Urgency::Free => {}
        }
        let in_line = last.map(|last| position.in_line_with(last)).unwrap_or_default();
        let unstoppable = renju::unstoppable_four(position, attacker);
        fours.sort_by_key(|&spot| {
            let eval = position.eval_at(spot, attacker);
            (
                !eval.makes_two_wins() && Some(spot) != unstoppable,
                !eval.is(Threat::FourThree),
                !in_line.contains(spot),
                !eval.crosses(),
            )
        });
        let key = position.key_for(attacker);
        if self.failed.contains(&key) {
            return None;
        }
        let win = fours.into_iter().find_map(|four| self.play(four));
        self.failed.extend(win.is_none().then_some(key));
        win
    }

    fn play(&mut self, four: Spot) -> Option<Vec<Spot>> {
        let defender = self.attacker.other();
        let blocks = SpotSet::from_iter(self.position.wins_after(four, self.attacker));
        if self.budget.is_spent() {
            return None;
        }
        self.place(four, self.attacker);
        // A defender who may not block must move all the same.
        let position = &*self.position;
        let mut replies = [blocks, position.candidates(), position.empty()].into_iter().flatten();
        let line = replies.find(|&spot| position.allows(spot, defender)).and_then(|reply| {
            self.place(reply, defender);
            let rest = self.win_after(Some(four));
            self.position.undo();
            Some([rest?, vec![reply, four]].concat())
        });
        self.position.undo();
        line
    }

    fn place(&mut self, spot: Spot, colour: Colour) {
        self.budget.count_node();
        self.position.place(spot, colour);
    }
}

struct Chain<'a, 'b> {
    position: &'a mut Position,
    budget: &'a mut Budget<'b>,
    attacker: Colour,
    tries: u32,
}

impl Chain<'_, '_> {
    /// Tries the fours within `focus`.
    fn extend(&mut self, focus: SpotSet) -> Option<i32> {
        let (position, attacker) = (&*self.position, self.attacker);
        let fours = position.fours(attacker);
        match tactics::urgency(position, attacker) {
            Urgency::Wins(plies) => Some(plies),
            // The last block made a four, so the chain goes on only if blocking that makes one too.
            Urgency::Blocks(spot) if fours.contains(spot) => {
                if position.eval_at(spot, attacker).makes_two_wins() {
                    return Some(3);
                }
                let block = position.wins_after(spot, attacker).next()?;
                if position.is_renju()
                    && attacker == Colour::White
                    && position.is_forbidden(block, Some(spot))
                {
                    return Some(3);
                }
                self.play(spot, block, focus | position.in_line_with(spot))
            }
            Urgency::Blocks(_) | Urgency::Loses => None,
            Urgency::Free => {
                (fours & focus).into_iter().find_map(|spot| self.try_link(spot, fours))
            }
        }
    }

    /// Plays a four, unless no other could follow it.
    fn try_link(&mut self, spot: Spot, mut fours: SpotSet) -> Option<i32> {
        let block = self.position.wins_after(spot, self.attacker).next()?;
        let in_line = self.position.in_line_with(spot);
        fours.remove(spot);
        fours.remove(block);
        if !self.position.eval_at(spot, self.attacker).crosses() && (fours & in_line).is_empty()
            || !self.position.allows(spot, self.attacker)
        {
            return None;
        }
        self.play(spot, block, in_line)
    }

    fn play(&mut self, four: Spot, block: Spot, focus: SpotSet) -> Option<i32> {
        self.tries = self.tries.checked_sub(1)?;
        for (spot, colour) in [(four, self.attacker), (block, self.attacker.other())] {
            self.budget.count_node();
            self.position.place(spot, colour);
        }
        let rest = self.extend(focus);
        self.position.undo();
        self.position.undo();
        Some(rest? + 2)
    }
}
