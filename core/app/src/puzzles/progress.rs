use std::collections::BTreeSet;

use super::puzzle::{Puzzle, Set};

/// The user's own puzzles are kept up to this many. Solved ones make way first, then old ones.
const MAX_OWN_PUZZLES: usize = 40;

/// The puzzles that the user has solved, and those from their own games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Progress {
    /// By [`Puzzle::id`].
    pub(super) solved: BTreeSet<u32>,
    /// The oldest first.
    pub(super) own: Vec<Puzzle>,
}

impl Progress {
    pub(super) fn puzzles(&self, set: Set) -> Vec<&Puzzle> {
        match set {
            Set::Own => self.own.iter().collect(),
            Set::Renju(_) => Puzzle::renju().iter().filter(|puzzle| puzzle.is_in(set)).collect(),
            _ => Puzzle::shipped().iter().filter(|puzzle| puzzle.is_in(set)).collect(),
        }
    }

    pub(super) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// The first unsolved puzzle of a set from `start` on, going round.
    pub(super) fn next_unsolved(&self, set: Set, start: usize) -> Option<usize> {
        let puzzles = self.puzzles(set);
        (start..puzzles.len())
            .chain(0..start.min(puzzles.len()))
            .find(|&index| !self.has_solved(puzzles[index]))
    }

    /// The other's own puzzles come in as far as there is room.
    pub(super) fn merge(&mut self, other: Self) {
        self.solved.extend(other.solved);
        for puzzle in other.own {
            if self.own.len() < MAX_OWN_PUZZLES {
                self.add(puzzle);
            }
        }
    }

    pub(super) fn add(&mut self, puzzle: Puzzle) {
        if self.own.iter().any(|kept| kept.id() == puzzle.id()) {
            return;
        }
        if self.own.len() >= MAX_OWN_PUZZLES {
            let oldest_solved = self.own.iter().position(|kept| self.has_solved(kept));
            let dropped = self.own.remove(oldest_solved.unwrap_or(0));
            self.solved.remove(&dropped.id());
        }
        self.own.push(puzzle);
    }
}
