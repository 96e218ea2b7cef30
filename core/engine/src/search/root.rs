//! The search for one best move: iterative deepening, with aspiration windows.

use gomoku_rules::Colour;

use super::aspiration::{self, AspirationWindow};
use super::depth::{MAX_PLIES, PLY, ROUNDS_WHEN_DECIDED};
use super::node::Node;
use super::report::{Report, Variation};
use super::score::{self, MAX_ESTIMATE, ScoredMove, WIN};
use super::state::Search;
use super::time::TimeManager;
use crate::position::{Spot, SpotSet};

/// When a search ends, if its budget does not run out first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Until {
    /// Like `Decided`, but also ends as soon as all moves but one are proved to lose. Use this when
    /// only the move is needed, and not its value.
    MoveIsClear,
    /// Ends a few iterations after a win or a loss is proved.
    Decided,
    /// Ends at this depth, at the latest.
    Plies(i32),
}

/// What one pass over the root's moves has found.
pub(super) struct Pass {
    /// The highest value of any move. It may be outside the window.
    pub(super) value: i32,
    /// How many of the moves that were tried were not shown to lose.
    survivors: usize,
}

impl Search<'_> {
    /// Searches all of `colour`'s moves, and returns the best.
    pub(crate) fn best(&mut self, colour: Colour, until: Until) -> Option<ScoredMove> {
        let spots = self.rank_all(colour);
        self.best_of(colour, spots, until)
    }

    /// Searches `spots`, which must come from [`rank`](Self::rank), and returns the best.
    pub(crate) fn best_of(
        &mut self,
        colour: Colour,
        mut spots: Vec<Spot>,
        until: Until,
    ) -> Option<ScoredMove> {
        // `best.value` has the move's random handicap subtracted. `answer.value`, below, does not.
        let mut best = ScoredMove { spot: *spots.first()?, value: 0 };
        if self.position.wins_at(best.spot, colour) {
            return Some(ScoredMove { spot: best.spot, value: score::win_at(1) });
        }
        self.time = TimeManager::default();
        if self.position.is_dead() {
            return Some(best);
        }
        let mut answer = best;
        let mut average = 0;
        let mut rounds_decided = 0;
        for plies in 1..=MAX_PLIES {
            let pass = self.search_to_depth(colour, plies, &mut spots, &mut best);
            let value = score::shifted(best.value, self.handicaps.of(best.spot));

            // An estimate swings from one depth to the next, so the rounds are averaged.
            let expected = if plies == 1 { value } else { average };
            average = (expected + value) / 2;
            answer.spot = best.spot;
            answer.value = if score::is_decided(value) { value } else { average };

            let time_percent = self.time.after_round(best.spot, value, expected);
            self.report(plies, answer, time_percent);

            if score::is_decided(best.value) {
                rounds_decided += 1;
            }
            let is_enough = match until {
                Until::MoveIsClear => pass.survivors == 1 && rounds_decided == 0,
                Until::Decided => false,
                Until::Plies(limit) => plies >= limit,
            };
            if is_enough || rounds_decided > ROUNDS_WHEN_DECIDED || self.budget.is_spent() {
                break;
            }
        }
        Some(answer)
    }

    fn report(&mut self, plies: i32, best: ScoredMove, time_percent: u16) {
        let Some(on_round) = self.on_round else { return };
        let pv = self.pv.at(0);
        let moves = if pv.first() == Some(&best.spot) { pv.clone() } else { vec![best.spot] };
        let finished_plies = if self.budget.is_spent() { plies - 1 } else { plies };
        on_round(&Report {
            lines: vec![Variation::new(moves, best.value, self.evaluator.curve())],
            depth: finished_plies as u8,
            nodes: self.budget.nodes(),
            is_final: false,
            time_percent,
        });
        // The report may have made the caller want to stop, so ask before another round starts.
        self.budget.poll();
    }

    /// Runs one iteration. It starts with a narrow window around the previous iteration's value,
    /// and widens the window until the new value is inside.
    fn search_to_depth(
        &mut self,
        colour: Colour,
        plies: i32,
        spots: &mut [Spot],
        best: &mut ScoredMove,
    ) -> Pass {
        if score::is_win(best.value) {
            // The win is proved, so only a shorter one is of interest.
            return self.try_root_moves(Node::root(colour, plies, best.value, WIN), spots, best);
        }
        let margin = if plies < aspiration::MIN_PLIES || score::is_loss(best.value) {
            2 * WIN
        } else {
            self.margins.aspiration_window
        };
        let mut window = AspirationWindow::around(best.value, margin);
        loop {
            let node = window.root(colour, plies);
            let pass = self.try_root_moves(node, spots, best);
            if self.budget.is_spent() || score::is_win(best.value) {
                return pass;
            }
            if pass.value <= node.alpha {
                window.widen_below(pass.value);
            } else if pass.value >= node.beta {
                window.widen_above(pass.value);
            } else {
                return pass;
            }
        }
    }

    /// Tries each move once. One that beats alpha becomes `best`, and goes to the front of `spots`.
    pub(super) fn try_root_moves(
        &mut self,
        mut node: Node,
        spots: &mut [Spot],
        best: &mut ScoredMove,
    ) -> Pass {
        let mut pass = Pass { value: -WIN, survivors: 0 };
        let mut losing = SpotSet::default();
        let was_lost = score::is_loss(best.value);
        for tried in 0..spots.len() {
            let spot = spots[tried];
            self.pv.at(1).clear();
            let nodes_before = self.budget.nodes();
            let value = self.handicapped_value(spot, node, tried as i32);
            self.time.count(spot, self.budget.nodes() - nodes_before);
            if self.budget.is_spent() {
                // If the best move has just been proved to lose, switch to a move that has not.
                if losing.contains(best.spot) && !was_lost {
                    let not_lost = spots.iter().copied().find(|&spot| !losing.contains(spot));
                    best.spot = not_lost.unwrap_or(spot);
                    best.value = node.alpha.max(-MAX_ESTIMATE);
                }
                break;
            }
            pass.value = pass.value.max(value);
            if score::is_loss(value) {
                losing.insert(spot);
            } else {
                pass.survivors += 1;
            }
            if value > node.alpha {
                node.alpha = value;
                // A fail-high gives no principal variation, so keep the move's earlier one if it
                // has one.
                if value < node.beta || self.pv.at(0).first() != Some(&spot) {
                    self.pv.extend(0, spot);
                }
                spots[..=tried].rotate_right(1);
                *best = ScoredMove { spot, value };
            }
            if value >= node.beta {
                break;
            }
        }
        pass
    }

    /// Searches a root move, and returns its value minus its random handicap.
    fn handicapped_value(&mut self, spot: Spot, root: Node, tried: i32) -> i32 {
        let handicap = self.handicaps.of(spot);
        let alpha = score::shifted(root.alpha, handicap);
        let beta = score::shifted(root.beta, handicap);
        let node = Node { alpha, beta, ..root };
        let value = self.search_move(spot, node, root.depth - PLY, tried, 0);
        score::shifted(value, -handicap)
    }
}
