//! Which moves a position tries, and how much depth each one gets.

use gomoku_rules::Threat;

use super::depth::PLY;
use super::node::Node;
use super::score::{self, WIN};
use super::state::Search;
use super::transposition::{Bound, Entry};
use crate::position::{Spot, SpotSet};
use crate::tactics::Danger;

impl Search<'_> {
    /// Searches a position's moves. `known` is what the transposition table has for the position.
    pub(super) fn try_moves(
        &mut self,
        mut node: Node,
        danger: Option<Danger>,
        known: Option<Entry>,
    ) -> Entry {
        let Node { colour, ply, depth, .. } = node;

        // If the opponent threatens a short win, only defences and fours are tried. Every other
        // move loses, so the value starts as that loss.
        let mut untried = self.position.empty();
        let mut value = -WIN;
        if let Some(danger) = danger {
            untried = danger.defences | self.position.fours(colour);
            value = -score::win_at(ply + danger.plies);
        }
        if let Some(excluded) = node.excluded {
            untried.remove(excluded);
        }
        let mut table_move =
            known.and_then(|known| known.best).filter(|&spot| untried.contains(spot));
        // The transposition table's move is scored too, because pruning and reductions compare each
        // move with the top score.
        let mut unscored = untried;
        let mut top_score = i32::MIN;

        let max_moves = self.margins.max_moves(depth);
        let max_shortfall = self.margins.max_policy_shortfall(depth);
        let list = self.picker.open();
        let mut best = None;
        let mut failed = SpotSet::default();
        let mut tried = 0;
        loop {
            // 1. Move-count pruning. It is skipped while every move so far loses, so that a loss is
            // proved.
            if (tried >= max_moves && !score::is_loss(value)) || self.budget.is_spent() {
                break;
            }

            // 2. Take the table's move first, and then the best-scoring one that is left.
            let mut is_singular = false;
            let mut shortfall = 0;
            let spot = if let Some(spot) = table_move.take() {
                is_singular = known.is_some_and(|known| self.is_singular(node, known));
                spot
            } else if let Some((spot, score)) = self.picker.next(list) {
                top_score = top_score.max(score);
                shortfall = top_score - score;
                spot
            } else if unscored.is_empty() {
                break;
            } else {
                unscored = self.score_batch(node, danger.is_some(), unscored);
                continue;
            };

            // 3. Policy pruning: this move, and all that follow it, look far worse than the best.
            if shortfall > max_shortfall && !score::is_loss(value) {
                break;
            }

            // 4. Skip the table's move when the picker returns it again, and skip forbidden moves.
            if !untried.contains(spot) {
                continue;
            }
            untried.remove(spot);
            if !self.position.allows(spot, colour) {
                continue;
            }

            // 5. Extend or reduce the move, and search it.
            let mut depth_left = depth - PLY;
            let mut reduction = self.margins.policy_reduction * shortfall / 100;
            if let Some(danger) = &danger {
                if danger.defences.contains(spot) {
                    depth_left = depth - self.margins.defence_cost;
                } else {
                    reduction += self.margins.delay_reduction;
                }
            }
            if is_singular {
                depth_left += self.margins.singular_extension;
            }
            if node.is_pv() {
                self.pv.at(ply + 1).clear();
            }
            let found = self.search_move(spot, node, depth_left, tried, reduction);

            // 6. Keep the best move, and stop at a beta cutoff.
            value = value.max(found);
            if found > node.alpha {
                if node.is_pv() {
                    self.pv.extend(ply, spot);
                }
                best = Some(spot);
                node.alpha = found;
            }
            if found >= node.beta {
                if danger.is_none() {
                    self.picker.reward(colour, node.last, spot, failed, depth / PLY + 1);
                }
                break;
            }
            failed.insert(spot);
            tried += 1;
        }
        self.picker.close(list);

        // With no legal move the game is drawn.
        if value == -WIN && node.excluded.is_none() {
            value = 0;
        }
        let bound = match best {
            None => Bound::Upper,
            Some(_) if value >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        Entry { value, bound, depth, best }
    }

    /// Scores some more moves for the picker, and returns those that are still unscored. A shallow
    /// node starts with the moves near a stone, and seldom needs the others.
    #[inline(always)]
    fn score_batch(&mut self, node: Node, is_in_danger: bool, unscored: SpotSet) -> SpotSet {
        let wants_all = is_in_danger || node.depth >= self.margins.far_depth;
        let near = unscored & self.position.candidates();
        let batch = if wants_all || near.is_empty() { unscored } else { near };
        let add = self.picker.adder(node.colour, node.last);
        self.evaluator.score(&self.position, node.colour, is_in_danger, batch, add);
        unscored - batch
    }

    /// Searches a move by principal-variation search with late move reductions, and returns its
    /// value. `tried` is the number of moves already searched at this node.
    ///
    /// Every move but the first gets a reduced null-window search, and is searched again more fully
    /// only if it beats alpha.
    pub(super) fn search_move(
        &mut self,
        spot: Spot,
        node: Node,
        depth: i32,
        tried: i32,
        extra_reduction: i32,
    ) -> i32 {
        if tried == 0 {
            return self.value_after(spot, node, depth);
        }
        let reduction = self.late_move_reduction(spot, node, tried) + extra_reduction;
        // Keep the reduced depth above zero if `depth` is, and never above `depth`.
        let reduced = (depth - reduction).clamp(depth.min(1), depth);

        let probe = node.null_window(node.alpha);
        let mut value = self.value_after(spot, Node { expects_cut: false, ..probe }, reduced);
        if value > node.alpha && reduced < depth && !score::is_win(value) {
            value = self.value_after(spot, probe, depth);
        }
        if value > node.alpha && value < node.beta {
            value = self.value_after(spot, node, depth);
        }
        value
    }

    /// How much less depth a move gets for coming after `tried` others.
    #[inline(always)]
    fn late_move_reduction(&self, spot: Spot, node: Node, tried: i32) -> i32 {
        let margins = &self.margins;
        let eval = self.position.eval_at(spot, node.colour);
        let is_idle_four = eval.is_four() && !eval.crosses();
        let is_threat = !eval.is(Threat::None);
        let base = margins.late_move_reduction * log(node.depth / PLY) * log(tried + 1) / 10_000;
        let more = margins.cut_reduction * i32::from(node.expects_cut)
            + margins.idle_four_reduction * i32::from(is_idle_four);
        let less = margins.pv_relief * i32::from(node.is_pv())
            + margins.threat_relief * i32::from(is_threat);
        base + more - less
    }

    /// Whether the transposition table's move is much better than every other move, judged by a
    /// half-depth search that excludes it.
    fn is_singular(&mut self, node: Node, known: Entry) -> bool {
        if node.depth < self.margins.singular_depth {
            return false;
        }
        let is_trusted = known.bound != Bound::Upper && known.depth >= node.depth - 3 * PLY;
        if !is_trusted || score::is_decided(known.value) {
            return false;
        }
        let threshold = known.value - self.margins.singular_step * node.depth / PLY;
        let without_it =
            Node { depth: node.depth / 2, excluded: known.best, ..node.null_window(threshold) };
        self.value(without_it) <= threshold
    }
}

/// Approximates `100 * ln(number)`, by linear interpolation between powers of two.
fn log(number: i32) -> i32 {
    const LOG_OF_TWO: i32 = 69;
    let number = number.max(1);
    let doublings = number.ilog2() as i32;
    let rest = number - (1 << doublings);
    LOG_OF_TWO * doublings + ((LOG_OF_TWO * rest) >> doublings)
}
