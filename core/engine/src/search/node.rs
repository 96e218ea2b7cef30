//! One position's value: what can be said of it before any move is tried.

use gomoku_rules::Colour;

use super::score::{self, MAX_GUESS};
use super::transposition::Entry;
use super::{PLY, Search};
use crate::position::Spot;
use crate::tactics::{self, Urgency};
use crate::vcf;

const MAX_PLY: i32 = 120;

/// A position to search, and how.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) colour: Colour,
    pub(super) ply: i32,
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Whether the parent expects a move here to refute its own.
    pub(super) expects_cut: bool,
    pub(super) last: Spot,
    /// The excluded move of a singular search, which asks whether it is the only good one.
    pub(super) excluded: Option<Spot>,
}

impl Node {
    pub(super) fn root(colour: Colour, plies: i32, alpha: i32, beta: i32) -> Self {
        let (depth, last) = (plies * PLY, Spot::default());
        Self { colour, ply: 0, depth, alpha, beta, expects_cut: false, last, excluded: None }
    }

    fn child(self, last: Spot, depth: i32) -> Self {
        Self {
            colour: self.colour.other(),
            ply: self.ply + 1,
            depth,
            alpha: -self.beta,
            beta: -self.alpha,
            expects_cut: !self.is_pv() && !self.expects_cut,
            last,
            excluded: None,
        }
    }

    /// Whether it is on the principal variation, where the exact value is wanted and not just a bound.
    pub(super) fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Asks only whether the value is above `alpha`.
    pub(super) fn null_window(self, alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1, ..self }
    }
}

impl Search<'_> {
    /// The value of playing `spot`, with `depth` left for what follows.
    pub(super) fn after(&mut self, spot: Spot, node: Node, depth: i32) -> i32 {
        self.budget.count_node();
        self.position.place(spot, node.colour);
        let value = -self.value(node.child(spot, depth));
        self.position.undo();
        value
    }

    pub(super) fn value(&mut self, mut node: Node) -> i32 {
        let Node { colour, ply, depth, alpha, beta, .. } = node;

        if node.is_pv() {
            self.variations.at(ply).clear();
        }

        // 1. The shapes may decide the game, or force the move.
        match tactics::urgency(&self.position, colour) {
            Urgency::Wins(plies) => return score::win_at(ply + plies),
            Urgency::Loses => return -score::win_at(ply + 2),
            Urgency::Blocks(spot) => {
                let value = self.after(spot, node, depth + self.margins.block_refund);
                if node.is_pv() {
                    self.variations.extend(ply, spot);
                }
                return value;
            }
            Urgency::Free => {}
        }

        // 2. Mate-distance pruning: no win from here can beat a shorter one that is known already.
        if alpha >= score::win_at(ply + 5) {
            return alpha;
        }

        // 3. Quiescence: with no depth left, only a VCF can change the evaluation.
        if depth <= 0 || ply >= MAX_PLY {
            let estimate = self.judge.value(&self.position, colour);
            let win = if estimate < beta { self.vcf(node) } else { None };
            return win.unwrap_or(estimate);
        }

        // 4. The transposition table may know enough.
        let key = self.position.key_for(colour);
        let known = self.table.get(key, ply).filter(|_| node.excluded.is_none());
        if let Some(known) = known {
            let is_deep_enough = known.depth >= depth || known.is_proof();
            if is_deep_enough && known.settles(alpha, beta) && !node.is_pv() {
                return known.value;
            }
        }

        // 5. Far enough from the window, the static evaluation is trusted.
        let danger = tactics::danger(&self.position, colour);
        if !node.is_pv() && node.excluded.is_none() && alpha.abs() < MAX_GUESS {
            let estimate = self.judge.value(&self.position, colour);
            let is_better =
                |it: &Entry| it.settles(estimate, estimate) && !score::is_decided(it.value);
            let estimate = known.filter(is_better).map_or(estimate, |known| known.value);
            // Razoring.
            if estimate + self.margins.razoring_base + self.margins.razoring_step * depth / PLY
                <= alpha
            {
                return self.vcf(node).unwrap_or(estimate);
            }
            // Reverse futility pruning.
            if danger.is_none()
                && estimate - self.margins.reverse_futility_step * depth / PLY >= beta
            {
                return estimate;
            }
            // Null move pruning: even with a second move in a row, the opponent can't catch up.
            if danger.is_none()
                && depth >= self.margins.null_move_depth
                && estimate - self.margins.null_move_margin >= beta
            {
                let null_move =
                    node.child(node.last, depth - self.margins.null_move_reduction - depth / 4);
                if -self.value(null_move) >= beta {
                    return beta;
                }
            }
        }

        // 6. Internal iterative reduction: with no best move in the table, search less deep.
        if known.is_none_or(|known| known.best.is_none()) && node.excluded.is_none() {
            if known.is_none()
                && let Some(win) = self.vcf(node)
            {
                return win;
            }
            if depth > 3 * PLY {
                node.depth -= self.margins.internal_reduction;
            }
        }

        // 7. Try the moves. A proof on record outlasts a search too shallow to match it.
        let found = self.try_moves(node, danger, known);
        if node.excluded.is_some() || self.budget.is_spent() {
            return found.value;
        }
        if let Some(proof) = known.filter(|known| known.is_proof() && !found.outdoes(*known)) {
            // The line that was just found is not the proof's.
            self.variations.at(ply).clear();
            return proof.value;
        }
        let best = found.best.or(known.and_then(|known| known.best));
        self.table.store(key, ply, Entry { best, ..found });
        found.value
    }

    fn vcf(&mut self, node: Node) -> Option<i32> {
        let plies = vcf::plies_to_win(&mut self.position, &mut self.budget, node.colour)?;
        Some(score::win_at(node.ply + plies))
    }
}
