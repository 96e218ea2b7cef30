//! Time management: how far the best move is in doubt, and so how long it deserves.

use super::Verdict;
use crate::position::{Spot, SpotMap};

/// The doubt of an ordinary move. All the factors here are in percent.
pub(super) const USUAL: u16 = 100;
const LEAST: i64 = 40;
const MOST: i64 = 300;

/// What the rounds of one search have shown.
#[derive(Default)]
pub(super) struct Doubt {
    nodes: SpotMap<u64>,
    all_nodes: u64,
    best: Option<Spot>,
    /// Each change of the best move adds 100, and each round halves the sum.
    changes: i64,
}

impl Doubt {
    pub(super) fn count(&mut self, spot: Spot, nodes: u64) {
        self.nodes[spot] += nodes;
        self.all_nodes += nodes;
    }

    /// A longer search is likelier to find a better move when the best one has changed of late, when
    /// the others were hard to refute, and when the value has fallen below the `expected` one.
    pub(super) fn after_round(&mut self, Verdict { best, value }: Verdict, expected: i32) -> u16 {
        let has_changed = self.best.replace(best).is_some_and(|earlier| earlier != best);
        self.changes = self.changes / 2 + 100 * i64::from(has_changed);
        let instability = 80 + self.changes * 4 / 5;
        let rivalry = 130 - (60 * self.nodes[best] / self.all_nodes.max(1)) as i64;
        let fall = 90 + i64::from(expected - value).clamp(0, 240) / 4;
        (instability * rivalry * fall / 10_000).clamp(LEAST, MOST) as u16
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each round is the best move, its share of the nodes in percent, and its value.
    fn doubt(rounds: &[(usize, u64, i32)]) -> u16 {
        let mut doubt = Doubt::default();
        let after = |&(best, share, value): &(usize, u64, i32)| {
            doubt.count(Spot::from_index(best), share);
            doubt.count(Spot::from_index(9), 100 - share);
            doubt.after_round(Verdict { best: Spot::from_index(best), value }, 0)
        };
        Vec::from_iter(rounds.iter().map(after)).pop().unwrap()
    }

    #[test]
    fn a_change_of_mind_a_close_rival_and_a_falling_value_each_add_to_it() {
        let clear = doubt(&[(1, 90, 0), (1, 90, 0)]);
        assert!(clear < USUAL * 2 / 3);
        assert!(doubt(&[(2, 90, 0), (1, 90, 0)]) > USUAL);
        assert!(doubt(&[(1, 20, 0), (1, 20, 0)]) > clear);
        assert!(doubt(&[(1, 90, 0), (1, 90, -200)]) > clear);
        assert_eq!(doubt(&[(1, 90, 0), (1, 90, 200)]), clear);
        assert_eq!(i64::from(doubt(&[(1, 1, 0), (2, 1, 0), (3, 1, -29_000)])), MOST);
    }
}
