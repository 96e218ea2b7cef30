use std::collections::BTreeSet;

use gomoku_engine::Outlook;
use gomoku_rules::Colour;

use super::{Puzzle, Review, Set, Verdict};

/// The user's own puzzles are kept up to this many. Solved ones make way first, then old ones.
const MAX_OWN_PUZZLES: usize = 40;

/// What the user has done with the coach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// By name.
    pub(crate) lessons: BTreeSet<String>,
    /// By [`Puzzle::id`].
    pub(crate) solved: BTreeSet<u32>,
    /// The oldest first.
    pub(crate) own: Vec<Puzzle>,
}

impl Progress {
    pub(crate) fn puzzles(&self, set: Set) -> Vec<&Puzzle> {
        match set {
            Set::Own => self.own.iter().collect(),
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

    /// Makes puzzles of the wins that these colours missed. A win that stayed on offer for several
    /// moves makes one.
    pub(crate) fn collect_missed_wins(&mut self, review: &Review, colours: &[Colour]) {
        let remarks = review.remarks();
        let missed = |index: usize| {
            (*remarks.get(index)?).filter(|it| it.verdict == Verdict::MissedWin)?.better
        };
        for index in 0..remarks.len() {
            if let Some(win) = missed(index)
                && let Outlook::Wins { moves: moves @ ..=Set::LONGEST_WIN } = win.outlook
                && colours.contains(&Colour::after(index))
                && missed(index + 2).is_none_or(|again| again.best != win.best)
                && let Some(puzzle) = Puzzle::from_game(&review.position(index), moves)
                && self.own.iter().all(|kept| kept.id() != puzzle.id())
            {
                self.add(puzzle);
            }
        }
    }

    fn add(&mut self, puzzle: Puzzle) {
        if self.own.len() >= MAX_OWN_PUZZLES {
            let oldest_solved = self.own.iter().position(|kept| self.has_solved(kept));
            let dropped = self.own.remove(oldest_solved.unwrap_or(0));
            self.solved.remove(&dropped.id());
        }
        self.own.push(puzzle);
    }
}
