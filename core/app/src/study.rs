//! The coach's own boards. One is open at a time.

use gomoku_engine::Analysis;
use gomoku_rules::Game;

use crate::coach::guide::Reading;
use crate::coach::{Attempt, Question, Remark, Review, Verdict, followed_by};
use crate::library::Kept;
use crate::options::Mode;

#[derive(Clone, Debug)]
pub(crate) enum Study {
    Review(Browser),
    Puzzle(Attempt),
    Lesson(Reading),
}

/// A review, and the user's place in it.
#[derive(Clone, Debug)]
pub(crate) struct Browser {
    pub(crate) origin: Origin,
    pub(crate) kept: Kept,
    pub(crate) review: Review,
    /// How many of the game's stones are on the board.
    pub(crate) stones: usize,
    /// In place of the last of them: a better line, and how much of it is on the board.
    pub(crate) line: Option<(Analysis, usize)>,
    pub(crate) is_stopped: bool,
}

/// Where a review was opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Table(Mode),
    /// With the game's number, unless it has only just been imported.
    Library(Option<u32>),
}

impl Study {
    /// What its board shows.
    pub(crate) fn shown(&self) -> Game {
        match self {
            Self::Review(browser) => browser.shown(),
            Self::Puzzle(attempt) => attempt.shown(),
            Self::Lesson(reading) => reading.game.clone(),
        }
    }

    pub(crate) fn question(&self) -> Option<Question> {
        match self {
            Self::Review(browser) => browser.review.question().filter(|_| !browser.is_stopped),
            Self::Puzzle(attempt) => attempt.question(),
            Self::Lesson(_) => None,
        }
    }
}

impl Browser {
    pub(crate) fn new(origin: Origin, kept: Kept, review: Review) -> Self {
        Self { origin, kept, stones: review.stones(), review, line: None, is_stopped: false }
    }

    pub(crate) fn go_to(&mut self, stones: usize) {
        (self.stones, self.line) = (stones.min(self.review.stones()), None);
    }

    /// Where Previous and Next are, and how far they can go: in the better line, if that is shown.
    pub(crate) fn place(&self) -> (usize, usize) {
        match &self.line {
            Some((better, shown)) => (*shown, better.line().len()),
            None => (self.stones, self.review.stones()),
        }
    }

    pub(crate) fn step(&mut self, by: isize) -> Option<()> {
        let (place, end) = self.place();
        let place = place.checked_add_signed(by).filter(|&place| place <= end)?;
        *self.line.as_mut().map_or(&mut self.stones, |(_, shown)| shown) = place;
        Some(())
    }

    /// The first fault after the stone on the board, going round.
    pub(crate) fn next_fault(&self) -> Option<usize> {
        let mut faults = self.review.faults();
        faults.sort_by_key(|&number| number <= self.stones);
        faults.into_iter().find(|&number| number != self.stones)
    }

    pub(crate) fn remark(&self) -> Option<Remark<'_>> {
        self.review.remarks()[self.stones.checked_sub(1)?]
    }

    /// What should have been played, if the last stone was a fault.
    pub(crate) fn better(&self) -> Option<&Analysis> {
        self.remark().filter(|remark| remark.verdict != Verdict::Good)?.better
    }

    pub(crate) fn show_better(&mut self) -> Option<()> {
        let better = self.better()?.clone();
        let length = better.line().len();
        self.line = Some((better, length));
        Some(())
    }

    pub(crate) fn shown(&self) -> Game {
        let Some((better, shown)) = &self.line else { return self.review.position(self.stones) };
        followed_by(&self.review.position(self.stones - 1), &better.line()[..*shown])
    }

    /// Where "try again" starts: before the last stone, if that was a fault or ended the game.
    pub(crate) fn retry_position(&self) -> Game {
        let position = self.review.position(self.stones);
        let goes_back =
            self.line.is_some() || self.better().is_some() || position.outcome().is_some();
        if goes_back { self.review.position(self.stones - 1) } else { position }
    }
}
