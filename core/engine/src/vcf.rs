//! VCF, victory by continuous fours: a win in which every reply is forced.

use gomoku_rules::Colour;

use crate::budget::Budget;
use crate::position::{Position, Spot, SpotSet};
use crate::tactics::{self, Urgency};

/// Fours to try before giving up. A deeper search finds what this misses.
const TRIES: u32 = 40;

/// The length of a win by fours for `attacker`, who is to move, where nobody has a winning point.
///
/// It follows chains only, in which each four is in line with the one before.
pub(crate) fn plies_to_win(
    position: &mut Position,
    budget: &mut Budget,
    attacker: Colour,
) -> Option<i32> {
    if !position.totals(attacker).has_four() {
        return None;
    }
    let anywhere = position.empty();
    Chain { position, budget, attacker, tries: TRIES }.extend(anywhere)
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
        if !self.position.eval_at(spot, self.attacker).crosses() && (fours & in_line).is_empty() {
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
