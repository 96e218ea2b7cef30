use std::collections::BTreeSet;

use gomoku_rules::{Game, WinRule};

use crate::exercises::{Lesson, Puzzle, Set, Solution, lessons};

/// The user's own puzzles are kept up to this many. Solved ones make way first, then old ones.
const MAX_OWN_PUZZLES: usize = 40;

/// The lessons that are done, the puzzles that are solved, and the puzzles from the user's own games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// By name.
    pub(crate) lessons_done: BTreeSet<String>,
    /// By [`Puzzle::id`].
    pub(crate) solved: BTreeSet<u32>,
    /// The oldest first.
    pub(super) own: Vec<Puzzle>,
}

impl Progress {
    pub(crate) fn has_done(&self, lesson: &Lesson) -> bool {
        self.lessons_done.contains(lesson.name)
    }

    /// The lessons to list. Renju's are only for someone who plays it, or has done one of them.
    pub(crate) fn lessons_on_offer(&self, plays_renju: bool) -> Vec<&'static Lesson> {
        let is_renju = |lesson: &Lesson| lesson.rule == WinRule::Renju;
        let has_begun_renju = lessons().any(|lesson| is_renju(lesson) && self.has_done(lesson));
        lessons().filter(|lesson| plays_renju || has_begun_renju || !is_renju(lesson)).collect()
    }

    pub(crate) fn puzzles(&self, set: Set) -> Vec<&Puzzle> {
        match set {
            Set::Own => self.own.iter().collect(),
            Set::Renju(_) => Puzzle::renju().iter().filter(|puzzle| puzzle.is_in(set)).collect(),
            _ => Puzzle::shipped().iter().filter(|puzzle| puzzle.is_in(set)).collect(),
        }
    }

    pub(crate) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.solved.contains(&puzzle.id())
    }

    /// The first unsolved puzzle of a set from `start` on, going round.
    pub(crate) fn next_unsolved(&self, set: Set, start: usize) -> Option<usize> {
        let puzzles = self.puzzles(set);
        (start..puzzles.len())
            .chain(0..start.min(puzzles.len()))
            .find(|&index| !self.has_solved(puzzles[index]))
    }

    /// The other's own puzzles come in as far as there is room.
    pub(crate) fn merge(&mut self, other: Self) {
        self.lessons_done.extend(other.lessons_done);
        self.solved.extend(other.solved);
        for puzzle in other.own {
            if self.own.len() < MAX_OWN_PUZZLES {
                self.add(puzzle);
            }
        }
    }

    /// Makes a puzzle of a position from one of the user's games, unless its win is too long.
    pub(crate) fn add_own(&mut self, position: &Game, solution: Solution) {
        if matches!(solution, Solution::WinIn(moves) if moves > Set::LONGEST_WIN) {
            return;
        }
        if let Some(puzzle) = Puzzle::from_game(position, solution) {
            self.add(puzzle);
        }
    }

    fn add(&mut self, puzzle: Puzzle) {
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
