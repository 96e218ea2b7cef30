//! Time management: a move deserves more time when a longer search is likely to change it.
//!
//! Every factor here is in percent.

use crate::position::{Spot, SpotMap};

/// The time for an ordinary move.
pub(super) const USUAL_PERCENT: u16 = 100;
const MIN_PERCENT: i64 = 40;
const MAX_PERCENT: i64 = 300;

/// Statistics from a search's iterations, which decide how much time to spend on the move.
#[derive(Default)]
pub(super) struct TimeManager {
    /// The nodes that each of the root's moves has taken.
    nodes: SpotMap<u64>,
    all_nodes: u64,
    best: Option<Spot>,
    /// Each change of the best move adds 100, and each round halves the sum.
    changes: i64,
}

impl TimeManager {
    pub(super) fn count(&mut self, spot: Spot, nodes: u64) {
        self.nodes[spot] += nodes;
        self.all_nodes += nodes;
    }

    /// Records a finished iteration, and returns the time to spend on the move, as a percentage of
    /// the usual time.
    pub(super) fn after_round(&mut self, best: Spot, value: i32, expected: i32) -> u16 {
        // More time if the best move has changed lately.
        self.changes /= 2;
        if self.best.is_some_and(|earlier| earlier != best) {
            self.changes += 100;
        }
        self.best = Some(best);
        let instability = 80 + self.changes * 4 / 5;

        // More time if the other moves took many nodes to refute.
        let rivalry = 130 - (60 * self.nodes[best] / self.all_nodes.max(1)) as i64;

        // More time if the value is lower than was expected.
        let fall = 90 + i64::from(expected - value).clamp(0, 240) / 4;

        (instability * rivalry * fall / 10_000).clamp(MIN_PERCENT, MAX_PERCENT) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the time percentage after `rounds`. Each is the best move, its percentage of the
    /// nodes, and its value.
    fn percent_after(rounds: &[(usize, u64, i32)]) -> u16 {
        let mut time = TimeManager::default();
        let mut percent = USUAL_PERCENT;
        for &(best, share, value) in rounds {
            time.count(Spot::from_index(best), share);
            time.count(Spot::from_index(9), 100 - share);
            percent = time.after_round(Spot::from_index(best), value, 0);
        }
        percent
    }

    #[test]
    fn a_change_of_mind_a_close_rival_and_a_falling_value_each_add_time() {
        let clear = percent_after(&[(1, 90, 0), (1, 90, 0)]);
        assert!(clear < USUAL_PERCENT * 2 / 3);
        assert!(percent_after(&[(2, 90, 0), (1, 90, 0)]) > USUAL_PERCENT);
        assert!(percent_after(&[(1, 20, 0), (1, 20, 0)]) > clear);
        assert!(percent_after(&[(1, 90, 0), (1, 90, -200)]) > clear);
        assert_eq!(percent_after(&[(1, 90, 0), (1, 90, 200)]), clear);
        assert_eq!(i64::from(percent_after(&[(1, 1, 0), (2, 1, 0), (3, 1, -29_000)])), MAX_PERCENT);
    }
}
