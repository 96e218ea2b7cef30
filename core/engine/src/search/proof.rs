//! Plays a proved win out to the five.

use gomoku_rules::Colour;

use super::node::Node;
use super::{MAX_PLIES, Search, Until, Verdict, score};
use crate::budget::Budget;
use crate::position::Spot;

/// The table holds most of the proof, so these bound work that is seldom needed: the defender's
/// search for the longest resistance, and the attacker's for a step that the table has lost.
const DEFENCE_NODES: u64 = 8_000;
const ATTACK_NODES: u64 = 300_000;

impl Search<'_> {
    /// The moves of both sides that follow from `win`. It has a budget of its own.
    pub(crate) fn play_out(mut self, attacker: Colour, mut win: Verdict) -> Option<Vec<Spot>> {
        let mut line = Vec::new();
        loop {
            line.push(win.best);
            if self.position.wins_at(win.best, attacker) {
                return Some(line);
            }
            self.position.place(win.best, attacker);
            self.budget = Budget::of(DEFENCE_NODES);
            let defence = self.best(attacker.other(), Until::Decided)?.best;
            line.push(defence);
            self.position.place(defence, attacker.other());
            self.budget = Budget::of(ATTACK_NODES);
            win = self.win_again(attacker)?;
        }
    }

    /// The next move of a win that an earlier search has proved.
    fn win_again(&mut self, attacker: Colour) -> Option<Verdict> {
        let mut spots = self.rank(attacker, self.position.empty().into_iter().collect());
        let mut verdict = Verdict { best: *spots.first()?, value: 0 };
        if self.position.wins_at(verdict.best, attacker) {
            return Some(verdict);
        }
        for plies in 2..=MAX_PLIES {
            self.round(
                Node::root(attacker, plies, score::MAX_GUESS, score::WIN),
                &mut spots,
                &mut verdict,
            );
            if score::is_win(verdict.value) || self.budget.is_spent() {
                break;
            }
        }
        score::is_win(verdict.value).then_some(verdict)
    }
}
