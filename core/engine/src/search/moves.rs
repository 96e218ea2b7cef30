//! Which moves a position tries, and how much depth each one gets.

use gomoku_rules::Threat;

use super::node::Node;
use super::score::{self, WIN};
use super::transposition::{Bound, Entry};
use super::{PLY, Search};
use crate::position::{Spot, SpotSet};
use crate::tactics::Danger;

impl Search<'_> {
    pub(super) fn try_moves(
        &mut self,
        mut node: Node,
        danger: Option<Danger>,
        known: Option<Entry>,
    ) -> Entry {
        let Node { colour, ply, depth, .. } = node;
        // `value` starts as that of the moves which are not in `untried`.
        let (mut untried, mut value) = match danger {
            Some(Danger { defences, plies }) => {
                (defences | self.position.fours(colour), -score::win_at(ply + plies))
            }
            None => (self.position.empty(), -WIN),
        };
        node.excluded.into_iter().for_each(|spot| untried.remove(spot));
        let mut first = known.and_then(|known| known.best).filter(|&spot| untried.contains(spot));
        let width =
            (self.margins.move_count_base + self.margins.move_count_step * depth / PLY) / 100;
        let (list, mut best, mut failed) = (self.picker.open(), None, SpotSet::default());

        let policy_margin =
            self.margins.policy_pruning_base + self.margins.policy_pruning_step * depth / PLY;
        // The move on record is scored along with the others, so that they are measured against it.
        let (mut unscored, mut top_score, mut tried) = (untried, i32::MIN, 0);
        loop {
            // Move-count pruning. A loss is never believed until every move has been tried.
            if tried >= width && !score::is_loss(value) || self.budget.is_spent() {
                break;
            }
            let is_singular =
                first.is_some() && known.is_some_and(|known| self.is_singular(node, known));
            let (spot, shortfall) = if let Some(spot) = first.take() {
                (spot, 0)
            } else if let Some((spot, score)) = self.picker.next(list) {
                top_score = top_score.max(score);
                (spot, top_score - score)
            } else if unscored.is_empty() {
                break;
            } else {
                let is_wide = danger.is_some() || depth >= self.margins.far_depth;
                let near = unscored & self.position.candidates();
                let batch = if is_wide || near.is_empty() { unscored } else { near };
                let add = self.picker.adder(colour, node.last);
                self.judge.score(&self.position, colour, danger.is_some(), batch, add);
                unscored = unscored - batch;
                continue;
            };
            // Policy pruning.
            if shortfall > policy_margin && !score::is_loss(value) {
                break;
            }
            if !untried.contains(spot) {
                continue;
            }
            untried.remove(spot);
            if !self.position.allows(spot, colour) {
                continue;
            }

            let is_defence = danger.as_ref().map(|danger| danger.defences.contains(spot));
            let cost = if is_defence == Some(true) { self.margins.defence_cost } else { PLY };
            let left = depth - cost + self.margins.singular_extension * i32::from(is_singular);
            if node.is_pv() {
                self.variations.at(ply + 1).clear();
            }
            let penalty = self.margins.delay_reduction * i32::from(is_defence == Some(false))
                + self.margins.policy_reduction * shortfall / 100;
            let found = self.after_nth(spot, node, left, tried, penalty);

            value = value.max(found);
            if found > node.alpha {
                if node.is_pv() {
                    self.variations.extend(ply, spot);
                }
                (best, node.alpha) = (Some(spot), found);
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
        // With no legal move the game is drawn.
        if value == -WIN && node.excluded.is_none() {
            value = 0;
        }
        self.picker.close(list);
        let bound = match best {
            None => Bound::Upper,
            Some(_) if value >= node.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        Entry { value, bound, depth, best }
    }

    /// Principal-variation search with late move reductions. A move that follows `tried` others is
    /// probably worse than they are, and each cheap search that says otherwise earns it a dearer one.
    /// `penalty` is a further reduction.
    pub(super) fn after_nth(
        &mut self,
        spot: Spot,
        node: Node,
        depth: i32,
        tried: i32,
        penalty: i32,
    ) -> i32 {
        if tried == 0 {
            return self.after(spot, node, depth);
        }
        let eval = self.position.eval_at(spot, node.colour);
        let reduction = self.margins.late_move_reduction * log(node.depth / PLY) * log(tried + 1)
            / 10_000
            + self.margins.cut_reduction * i32::from(node.expects_cut)
            + self.margins.idle_four_reduction * i32::from(eval.is_four() && !eval.crosses())
            + penalty
            - self.margins.pv_relief * i32::from(node.is_pv())
            - self.margins.threat_relief * i32::from(!eval.is(Threat::None));
        let reduced = (depth - reduction).clamp(depth.min(1), depth);

        let probe = node.null_window(node.alpha);
        let mut value = self.after(spot, Node { expects_cut: false, ..probe }, reduced);
        if value > node.alpha && reduced < depth && !score::is_win(value) {
            value = self.after(spot, probe, depth);
        }
        if value > node.alpha && value < node.beta {
            value = self.after(spot, node, depth);
        }
        value
    }

    /// Whether the move on record is much better than every other, by a shallower search.
    fn is_singular(&mut self, node: Node, known: Entry) -> bool {
        let is_trusted = known.bound != Bound::Upper && known.depth >= node.depth - 3 * PLY;
        if node.depth < self.margins.singular_depth || !is_trusted || score::is_decided(known.value)
        {
            return false;
        }
        let bar = known.value - self.margins.singular_step * node.depth / PLY;
        self.value(Node { depth: node.depth / 2, excluded: known.best, ..node.null_window(bar) })
            <= bar
    }
}

/// A hundred times the natural logarithm, near enough.
fn log(number: i32) -> i32 {
    let number = number.max(1);
    let doublings = number.ilog2() as i32;
    69 * doublings + ((69 * (number - (1 << doublings))) >> doublings)
}
