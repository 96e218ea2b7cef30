//! The search of one node: the tactical checks, table lookup and pruning that precede its move
//! loop.

use gomoku_rules::Colour;

use super::depth::PLY;
use super::score::{self, MAX_ESTIMATE};
use super::state::Search;
use super::transposition::Entry;
use crate::position::Spot;
use crate::tactics::{self, Urgency};
use crate::vcf;

/// The maximum distance from the root, including extensions.
const MAX_PLY: i32 = 120;

/// The parameters for searching one position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    /// Who is to move.
    pub(super) colour: Colour,
    /// How many moves it is from the root.
    pub(super) ply: i32,
    /// The remaining depth, in hundredths of a ply.
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// Whether this is an expected cut node: one where some move should cause a beta cutoff.
    pub(super) expects_cut: bool,
    /// The opponent's last move.
    pub(super) last: Spot,
    /// The move to leave out, when this search tests that move for a singular extension.
    pub(super) excluded: Option<Spot>,
}

impl Node {
    pub(super) fn root(colour: Colour, plies: i32, alpha: i32, beta: i32) -> Self {
        Self {
            colour,
            ply: 0,
            depth: plies * PLY,
            alpha,
            beta,
            expects_cut: false,
            last: Spot::default(),
            excluded: None,
        }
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

    /// Whether the node is on the principal variation, where an exact value is needed and not a
    /// bound.
    pub(super) fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// This node with a null window, which tests only whether the value is above `alpha`.
    pub(super) fn null_window(self, alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1, ..self }
    }
}

impl Search<'_> {
    /// The value of playing `spot`, with `depth` left for what follows.
    pub(super) fn value_after(&mut self, spot: Spot, node: Node, depth: i32) -> i32 {
        self.budget.count_node();
        self.position.place(spot, node.colour);
        let value = -self.value(node.child(spot, depth));
        self.position.undo();
        value
    }

    /// The value of the position to the player to move.
    pub(super) fn value(&mut self, mut node: Node) -> i32 {
        let Node { colour, ply, depth, alpha, beta, .. } = node;

        if node.is_pv() {
            self.pv.at(ply).clear();
        }

        // 1. The shapes may decide the game, or force the move.
        match tactics::urgency(&self.position, colour) {
            Urgency::Wins(plies) => return score::win_at(ply + plies),
            Urgency::Loses => return -score::win_at(ply + 2),
            Urgency::Blocks(spot) => {
                let value = self.value_after(spot, node, depth + self.margins.block_refund);
                if node.is_pv() {
                    self.pv.extend(ply, spot);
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
            let estimate = self.evaluator.value(&self.position, colour);
            let win = if estimate < beta { self.vcf(node) } else { None };
            return win.unwrap_or(estimate);
        }

        // 4. Try a transposition table cutoff. An entry's value covers all the moves, so it can't
        // be used when one move is excluded.
        let key = self.position.key_for(colour);
        let known = if node.excluded.is_none() { self.table.get(key, ply) } else { None };
        if let Some(known) = known {
            let is_deep_enough = known.depth >= depth || known.is_proof();
            if is_deep_enough && known.settles(alpha, beta) && !node.is_pv() {
                return known.value;
            }
        }

        // 5. Prune if the static evaluation is far enough outside the window.
        let danger = tactics::danger(&self.position, colour);
        if !node.is_pv() && node.excluded.is_none() && alpha.abs() < MAX_ESTIMATE {
            let mut estimate = self.evaluator.value(&self.position, colour);
            // Use the table's value instead, if its bound shows that the static evaluation is
            // wrong.
            if let Some(known) = known
                && known.settles(estimate, estimate)
                && !score::is_decided(known.value)
            {
                estimate = known.value;
            }
            // Razoring.
            if estimate + self.margins.razoring(depth) <= alpha {
                return self.vcf(node).unwrap_or(estimate);
            }
            // Reverse futility pruning.
            if danger.is_none() && estimate - self.margins.reverse_futility(depth) >= beta {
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

        // 7. Search the moves. If the table has a proved win or loss, keep it unless this search
        // proves one that is at least as short.
        let found = self.try_moves(node, danger, known);
        if node.excluded.is_some() || self.budget.is_spent() {
            return found.value;
        }
        if let Some(proof) = known
            && proof.is_proof()
            && !found.proves_as_soon_as(proof)
        {
            // The principal variation just found does not lead to the proved result, so drop it.
            self.pv.at(ply).clear();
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
