//! The search for one best move: iterative deepening, with aspiration windows.

use gomoku_rules::Colour;

use super::aspiration::Window;
use super::doubt::Doubt;
use super::node::Node;
use super::score::{self, WIN};
use super::{Line, MAX_PLIES, PLY, ROUNDS_WHEN_DECIDED, Report, Search, Until, Verdict};
use crate::position::{Spot, SpotSet};

impl Search<'_> {
    /// The best of all moves.
    pub(crate) fn best(&mut self, colour: Colour, until: Until) -> Option<Verdict> {
        let spots = self.rank(colour, self.position.empty().into_iter().collect());
        self.best_of(colour, spots, until)
    }

    /// The best of `spots`, which have been through [`rank`](Self::rank).
    pub(crate) fn best_of(
        &mut self,
        colour: Colour,
        mut spots: Vec<Spot>,
        until: Until,
    ) -> Option<Verdict> {
        let mut verdict = Verdict { best: *spots.first()?, value: 0 };
        if self.position.wins_at(verdict.best, colour) {
            return Some(Verdict { value: score::win_at(1), ..verdict });
        }
        let (mut rounds_decided, mut steady, mut answer) = (0, None, verdict);
        self.doubt = Doubt::default();
        for plies in 1..=if self.position.is_dead() { 0 } else { MAX_PLIES } {
            let survivors = self.deepen(colour, plies, &mut spots, &mut verdict);
            let value = score::shifted(verdict.value, self.handicaps.of(verdict.best));
            let doubt =
                self.doubt.after_round(Verdict { value, ..verdict }, steady.unwrap_or(value));
            // An estimate swings from one depth to the next, so the rounds are averaged.
            steady = Some(steady.map_or(value, |earlier| (earlier + value) / 2));
            let estimate = steady.filter(|_| !score::is_decided(value));
            answer = Verdict { value: estimate.unwrap_or(value), ..verdict };
            self.report(plies, answer, doubt);
            rounds_decided += i32::from(score::is_decided(verdict.value));
            let is_enough = match until {
                Until::MoveIsClear => survivors == 1 && rounds_decided == 0,
                Until::Decided => false,
                Until::Plies(limit) => plies >= limit,
            };
            if is_enough || rounds_decided > ROUNDS_WHEN_DECIDED || self.budget.is_spent() {
                break;
            }
        }
        Some(answer)
    }

    fn report(&mut self, plies: i32, verdict: Verdict, doubt: u16) {
        let Some(on_round) = self.on_round else { return };
        let line =
            Some(self.variations.at(0).clone()).filter(|it| it.first() == Some(&verdict.best));
        let line = Line::new(line.unwrap_or(vec![verdict.best]), verdict.value, self.judge.curve());
        let depth = (plies - i32::from(self.budget.is_spent())) as u8;
        on_round(&Report {
            lines: vec![line],
            depth,
            nodes: self.budget.nodes(),
            is_final: false,
            doubt,
        });
        // The listener may have heard enough, and a round can end before the next usual poll.
        self.budget.poll();
    }

    /// Searches to one depth, widening the aspiration window round the last value until the new one is inside
    /// it. Returns how many moves were not seen to lose.
    fn deepen(
        &mut self,
        colour: Colour,
        plies: i32,
        spots: &mut [Spot],
        verdict: &mut Verdict,
    ) -> usize {
        if score::is_win(verdict.value) {
            // The win is proved, so only a shorter one is of interest.
            return self.round(Node::root(colour, plies, verdict.value, WIN), spots, verdict).1;
        }
        let margin = if plies < 4 || score::is_loss(verdict.value) {
            2 * WIN
        } else {
            self.margins.aspiration_window
        };
        let mut window = Window::around(verdict.value, margin);
        loop {
            let node = window.root(colour, plies);
            let (value, survivors) = self.round(node, spots, verdict);
            match value {
                _ if self.budget.is_spent() || score::is_win(verdict.value) => return survivors,
                _ if value <= node.alpha => window.widen_below(value),
                _ if value >= node.beta => window.widen_above(value),
                _ => return survivors,
            }
        }
    }

    /// The value of one of the root's moves, less its handicap.
    fn after_handicapped(&mut self, spot: Spot, root: Node, tried: i32) -> i32 {
        let handicap = self.handicaps.of(spot);
        let alpha = score::shifted(root.alpha, handicap);
        let beta = score::shifted(root.beta, handicap);
        let value = self.after_nth(spot, Node { alpha, beta, ..root }, root.depth - PLY, tried, 0);
        score::shifted(value, -handicap)
    }

    /// Tries each move once, and brings each new best to the front. Returns the best value, and
    /// how many moves were not seen to lose.
    pub(super) fn round(
        &mut self,
        mut node: Node,
        spots: &mut [Spot],
        verdict: &mut Verdict,
    ) -> (i32, usize) {
        let (mut best, mut survivors, mut lost) = (-WIN, 0, SpotSet::default());
        let was_lost = score::is_loss(verdict.value);
        for tried in 0..spots.len() {
            let spot = spots[tried];
            self.variations.at(1).clear();
            let nodes = self.budget.nodes();
            let value = self.after_handicapped(spot, node, tried as i32);
            self.doubt.count(spot, self.budget.nodes() - nodes);
            if self.budget.is_spent() {
                // A move that may yet lose is better than one that does.
                if lost.contains(verdict.best) && !was_lost {
                    let best =
                        spots.iter().copied().find(|&spot| !lost.contains(spot)).unwrap_or(spot);
                    *verdict = Verdict { best, value: node.alpha.max(-score::MAX_GUESS) };
                }
                break;
            }
            best = best.max(value);
            if score::is_loss(value) {
                lost.insert(spot);
            } else {
                survivors += 1;
            }
            if value > node.alpha {
                node.alpha = value;
                // A move that fails high has no line, so one that it had stands.
                if value < node.beta || self.variations.at(0).first() != Some(&spot) {
                    self.variations.extend(0, spot);
                }
                spots[..=tried].rotate_right(1);
                *verdict = Verdict { best: spot, value };
            }
            if value >= node.beta {
                break;
            }
        }
        (best, survivors)
    }
}
