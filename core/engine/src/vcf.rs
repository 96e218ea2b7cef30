//! VCF, victory by continuous fours: a win in which every reply is forced.
//!
//! [`plies_to_win`] is a fast, incomplete check that the search runs at many of its nodes.
//! [`solve`] tries every order of fours, and returns the moves.

use std::collections::BTreeSet;

use gomoku_rules::{Colour, Threat};

use crate::budget::{Budget, ShouldStop};
use crate::position::{Position, Spot, SpotSet};
use crate::renju;
use crate::tactics::{self, Urgency};

/// [`plies_to_win`] gives up after trying this many fours. The main search finds what it misses.
const MAX_CHAIN_TRIES: u32 = 40;
/// The node limit of [`solve`], which takes some tens of milliseconds to reach. A limit is needed
/// because each four that is unrelated to the others doubles the work.
const MAX_SOLVER_NODES: u64 = 100_000;

/// Looks for a win by continuous fours for `attacker`, who is to move, and returns its length in
/// plies. Neither side may be able to make five at once.
///
/// It tries only sequences in which each four is on a line through the previous four.
pub(crate) fn plies_to_win(
    position: &mut Position,
    budget: &mut Budget,
    attacker: Colour,
) -> Option<i32> {
    if !position.totals(attacker).has_four() || renju::is_crowded(position) {
        return None;
    }
    let anywhere = position.empty();
    let mut chain = Chain { position, budget, attacker, tries_left: MAX_CHAIN_TRIES };
    chain.extend(anywhere)
}

/// Any win by fours for `attacker`, who is to move: both sides' moves up to the five.
pub(crate) fn solve(
    position: &mut Position,
    attacker: Colour,
    should_stop: ShouldStop,
) -> Option<Vec<Spot>> {
    let budget = Budget::new(should_stop).at_most(MAX_SOLVER_NODES);
    let mut solver = Solver { position, budget, attacker, failed: BTreeSet::new() };
    let mut line = solver.win_after(None)?;
    line.reverse();
    Some(line)
}

struct Solver<'a, 'b> {
    position: &'a mut Position,
    budget: Budget<'b>,
    attacker: Colour,
    /// The keys of the positions already found to have no win. Other move orders reach them again.
    failed: BTreeSet<u64>,
}

impl Solver<'_, '_> {
    /// The winning line, with its last move first. `last` is the four that led here.
    fn win_after(&mut self, last: Option<Spot>) -> Option<Vec<Spot>> {
        if let Some(five) = self.position.find_four(self.attacker, Threat::Five) {
            return Some(vec![five]);
        }
        let key = self.position.key_for(self.attacker);
        if self.failed.contains(&key) {
            return None;
        }
        for four in self.ordered_fours(last) {
            if let Some(line) = self.win_with(four) {
                return Some(line);
            }
        }
        self.failed.insert(key);
        None
    }

    /// The attacker's legal fours, likeliest to win first. If the defender threatens five, only a
    /// four that also blocks it is returned.
    fn ordered_fours(&self, last: Option<Spot>) -> Vec<Spot> {
        let position = &*self.position;
        let attacker = self.attacker;
        let mut fours = Vec::from_iter(position.fours(attacker));
        fours.retain(|&spot| position.allows(spot, attacker));
        match tactics::urgency(position, attacker) {
            Urgency::Loses => return Vec::new(),
            Urgency::Blocks(block) => fours.retain(|&spot| spot == block),
            Urgency::Wins(_) | Urgency::Free => {}
        }
        let in_line = last.map(|last| position.in_line_with(last)).unwrap_or_default();
        let unstoppable = renju::unstoppable_four(position, attacker);
        fours.sort_by_key(|&spot| {
            let eval = position.eval_at(spot, attacker);
            let wins = eval.makes_two_wins() || Some(spot) == unstoppable;
            // `false` sorts first.
            (!wins, !eval.is(Threat::FourThree), !in_line.contains(spot), !eval.crosses())
        });
        fours
    }

    /// The winning line that starts with this four, with its last move first.
    fn win_with(&mut self, four: Spot) -> Option<Vec<Spot>> {
        if self.budget.is_spent() {
            return None;
        }
        let blocks = SpotSet::from_iter(self.position.wins_after(four, self.attacker));
        self.place(four, self.attacker);
        let mut line = None;
        if let Some(reply) = self.reply(blocks) {
            self.place(reply, self.attacker.other());
            line = self.win_after(Some(four));
            self.position.undo();
            if let Some(line) = &mut line {
                line.extend([reply, four]);
            }
        }
        self.position.undo();
        line
    }

    /// The defender's reply to a four: one of `blocks` or, if all are forbidden, any legal move.
    fn reply(&self, blocks: SpotSet) -> Option<Spot> {
        let position = &*self.position;
        let mut replies = [blocks, position.candidates(), position.empty()].into_iter().flatten();
        replies.find(|&spot| position.allows(spot, self.attacker.other()))
    }

    fn place(&mut self, spot: Spot, colour: Colour) {
        self.budget.count_node();
        self.position.place(spot, colour);
    }
}

/// The search behind [`plies_to_win`]. Each method returns the plies to the five, if it finds a
/// win.
struct Chain<'a, 'b> {
    position: &'a mut Position,
    budget: &'a mut Budget<'b>,
    attacker: Colour,
    tries_left: u32,
}

impl Chain<'_, '_> {
    /// Tries the fours within `focus`.
    fn extend(&mut self, focus: SpotSet) -> Option<i32> {
        let fours = self.position.fours(self.attacker);
        match tactics::urgency(self.position, self.attacker) {
            Urgency::Wins(plies) => Some(plies),
            // The defender's block made a four. Continue only if blocking it makes a four too.
            Urgency::Blocks(spot) if fours.contains(spot) => self.block_with_four(spot, focus),
            Urgency::Blocks(_) | Urgency::Loses => None,
            Urgency::Free => {
                (fours & focus).into_iter().find_map(|four| self.try_four(four, fours))
            }
        }
    }

    fn block_with_four(&mut self, four: Spot, focus: SpotSet) -> Option<i32> {
        let position = &*self.position;
        if position.eval_at(four, self.attacker).makes_two_wins() {
            return Some(3);
        }
        let block = position.wins_after(four, self.attacker).next()?;
        let is_block_forbidden = position.is_renju()
            && self.attacker == Colour::White
            && position.is_forbidden(block, Some(four));
        if is_block_forbidden {
            return Some(3);
        }
        self.play(four, block, focus | position.in_line_with(four))
    }

    /// Plays a four and its block, and searches on. Skips a four that no other four could follow.
    fn try_four(&mut self, four: Spot, mut other_fours: SpotSet) -> Option<i32> {
        let block = self.position.wins_after(four, self.attacker).next()?;
        let in_line = self.position.in_line_with(four);
        other_fours.remove(four);
        other_fours.remove(block);
        let can_continue = self.position.eval_at(four, self.attacker).crosses()
            || !(other_fours & in_line).is_empty();
        if !can_continue || !self.position.allows(four, self.attacker) {
            return None;
        }
        self.play(four, block, in_line)
    }

    fn play(&mut self, four: Spot, block: Spot, focus: SpotSet) -> Option<i32> {
        self.tries_left = self.tries_left.checked_sub(1)?;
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
