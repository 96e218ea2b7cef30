//! Plays out what follows a search's best move.

use gomoku_rules::Colour;

use super::node::Node;
use super::{MAX_PLIES, Search, Until, Verdict, score};
use crate::budget::Budget;
use crate::position::Spot;

/// The table holds most of the line, so these bound work that is seldom needed: a search for the
/// best reply, and one for a step of a proof that the table has lost.
const REPLY_NODES: u64 = 6_000;
const PROOF_NODES: u64 = 300_000;
/// A kept table has more of the line, and is asked for many.
const KEPT_REPLY_NODES: u64 = 1_000;
/// How far a line goes when neither side is proved to win.
const OPEN_REPLIES: usize = 4;

impl Search<'_> {
    /// The moves after `colour` plays the best one. It has a budget of its own.
    pub(crate) fn replies(&mut self, mut colour: Colour, verdict: Verdict) -> Vec<Spot> {
        let winner = match verdict.value {
            value if score::is_win(value) => Some(colour),
            value if score::is_loss(value) => Some(colour.other()),
            _ => None,
        };
        let (mut line, mut last) = (Vec::new(), verdict.best);
        while !self.position.wins_at(last, colour)
            && (winner.is_some() || line.len() < OPEN_REPLIES)
        {
            self.position.place(last, colour);
            colour = colour.other();
            let next =
                if winner == Some(colour) { self.win_again(colour) } else { self.reply(colour) };
            debug_assert!(next.is_some() || winner.is_none(), "a proved win did not play out");
            let Some(next) = next else { break };
            line.push(next);
            last = next;
        }
        line
    }

    fn reply(&mut self, colour: Colour) -> Option<Spot> {
        self.budget = Budget::of(if self.table.is_kept() { KEPT_REPLY_NODES } else { REPLY_NODES });
        Some(self.best(colour, Until::Decided)?.best)
    }

    /// The next move of a win that an earlier search has proved.
    fn win_again(&mut self, attacker: Colour) -> Option<Spot> {
        self.budget = Budget::of(PROOF_NODES);
        let mut spots = self.rank(attacker, self.position.empty().into_iter().collect());
        let mut verdict = Verdict { best: *spots.first()?, value: 0 };
        if self.position.wins_at(verdict.best, attacker) {
            return Some(verdict.best);
        }
        for plies in 2..=MAX_PLIES {
            let node = Node::root(attacker, plies, score::MAX_GUESS, score::WIN);
            self.round(node, &mut spots, &mut verdict);
            if score::is_win(verdict.value) || self.budget.is_spent() {
                break;
            }
        }
        score::is_win(verdict.value).then_some(verdict.best)
    }
}
