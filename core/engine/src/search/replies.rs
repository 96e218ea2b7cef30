//! Plays out what follows a search's best move.

use gomoku_rules::Colour;

use super::depth::MAX_PLIES;
use super::node::Node;
use super::root::Until;
use super::score::{self, MAX_ESTIMATE, ScoredMove, WIN};
use super::state::Search;
use crate::budget::Budget;
use crate::position::Spot;

/// The search for each reply can be short, since the table holds most of the answer already.
const REPLY_NODES: u64 = 6_000;
/// An analyser's table holds more of it, and an analyser is asked for many lines.
const ANALYSER_REPLY_NODES: u64 = 1_000;
/// For each move of a proved win. So many are needed only if the table has lost part of the proof.
const PROOF_NODES: u64 = 300_000;
/// How far a line goes when neither side is proved to win.
const UNDECIDED_REPLIES: usize = 4;

impl Search<'_> {
    /// The moves after `colour` plays `best`. This replaces the budget, and leaves the moves on the
    /// board, so the search is of no use afterwards.
    pub(super) fn replies(&mut self, mut colour: Colour, best: ScoredMove) -> Vec<Spot> {
        let winner = if score::is_win(best.value) {
            Some(colour)
        } else if score::is_loss(best.value) {
            Some(colour.other())
        } else {
            None
        };
        let mut replies = Vec::new();
        let mut last = best.spot;
        while !self.position.wins_at(last, colour) {
            if winner.is_none() && replies.len() == UNDECIDED_REPLIES {
                break;
            }
            self.position.place(last, colour);
            colour = colour.other();
            let next = if winner == Some(colour) {
                self.winning_move(colour)
            } else {
                self.best_reply(colour)
            };
            debug_assert!(next.is_some() || winner.is_none(), "a proved win did not play out");
            let Some(next) = next else { break };
            replies.push(next);
            last = next;
        }
        replies
    }

    fn best_reply(&mut self, colour: Colour) -> Option<Spot> {
        let nodes = if self.table.is_persistent() { ANALYSER_REPLY_NODES } else { REPLY_NODES };
        self.budget = Budget::of(nodes);
        Some(self.best(colour, Until::Decided)?.spot)
    }

    /// The next move of a win that an earlier search has proved.
    fn winning_move(&mut self, attacker: Colour) -> Option<Spot> {
        self.budget = Budget::of(PROOF_NODES);
        let mut spots = self.rank_all(attacker);
        let mut best = ScoredMove { spot: *spots.first()?, value: 0 };
        if self.position.wins_at(best.spot, attacker) {
            return Some(best.spot);
        }
        for plies in 2..=MAX_PLIES {
            let only_wins = Node::root(attacker, plies, MAX_ESTIMATE, WIN);
            self.try_root_moves(only_wins, &mut spots, &mut best);
            if score::is_win(best.value) {
                return Some(best.spot);
            }
            if self.budget.is_spent() {
                break;
            }
        }
        None
    }
}
