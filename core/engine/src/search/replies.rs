//! Finds the expected continuation after a search's best move.

use gomoku_rules::Colour;

use super::depth::MAX_PLIES;
use super::node::Node;
use super::root::Until;
use super::score::{self, MAX_ESTIMATE, ScoredMove, WIN};
use super::state::Search;
use crate::budget::Budget;
use crate::position::Spot;

/// The node limit for finding each reply. It is low because the transposition table already holds
/// most of the result.
const REPLY_NODES: u64 = 6_000;
/// The node limit for each reply in an `Analyser`. It is lower still, because an analyser's table
/// keeps more results, and an analyser is asked for many lines.
const ANALYSER_REPLY_NODES: u64 = 1_000;
/// The node limit for finding each of the winner's moves in a proved win. It is approached only if
/// part of the proof was overwritten in the transposition table.
const PROOF_NODES: u64 = 300_000;
/// The number of replies to find when neither side is proved to win.
const UNDECIDED_REPLIES: usize = 4;

impl Search<'_> {
    /// Returns the expected moves after `colour` plays `best`. This replaces the budget and leaves
    /// the moves on the board, so the `Search` can't be reused afterwards.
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
