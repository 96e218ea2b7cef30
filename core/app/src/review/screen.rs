use gomoku_engine::Analysis;
use gomoku_rules::Game;

use super::judge::{Remark, Review, Verdict};
use crate::board::followed_by;
use crate::game::LibraryGame;

/// A review, and the user's place in it.
#[derive(Clone, Debug)]
pub(super) struct ReviewScreen {
    pub(super) game: LibraryGame,
    /// Its number, if it was opened from the library.
    pub(super) number: Option<u32>,
    pub(super) review: Review,
    /// How many of the game's stones are on the board.
    pub(super) stones: usize,
    /// In place of the last of them: a better line, and how much of it is on the board.
    pub(super) line: Option<(Analysis, usize)>,
    pub(super) is_stopped: bool,
    /// The ways to share the game are shown in place of the board.
    pub(super) is_sharing: bool,
}

impl ReviewScreen {
    pub(super) fn new(game: LibraryGame, number: Option<u32>, review: Review) -> Self {
        Self {
            game,
            number,
            stones: review.stones(),
            review,
            line: None,
            is_stopped: false,
            is_sharing: false,
        }
    }

    pub(super) fn go_to(&mut self, stones: usize) {
        (self.stones, self.line) = (stones.min(self.review.stones()), None);
    }

    /// Where Previous and Next are, and how far they can go: in the better line, if that is shown.
    pub(super) fn place(&self) -> (usize, usize) {
        match &self.line {
            Some((better, shown)) => (*shown, better.line().len()),
            None => (self.stones, self.review.stones()),
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        let place = self.line.as_mut().map_or(&mut self.stones, |(_, shown)| shown);
        *place = place.saturating_add_signed(by);
    }

    /// The first fault after the stone on the board, going round.
    pub(super) fn next_fault(&self) -> Option<usize> {
        let mut faults = self.review.faults();
        faults.sort_by_key(|&number| number <= self.stones);
        faults.into_iter().find(|&number| number != self.stones)
    }

    pub(super) fn remark(&self) -> Option<Remark<'_>> {
        self.review.remarks()[self.stones.checked_sub(1)?]
    }

    /// What should have been played, if the last stone was a fault.
    pub(super) fn better(&self) -> Option<&Analysis> {
        self.remark().filter(|remark| remark.verdict != Verdict::Good)?.better
    }

    pub(super) fn show_better(&mut self) {
        self.line = self.better().map(|better| (better.clone(), better.line().len()));
    }

    pub(super) fn shown(&self) -> Game {
        let Some((better, shown)) = &self.line else { return self.review.position(self.stones) };
        followed_by(&self.review.position(self.stones - 1), &better.line()[..*shown])
    }

    /// Where "try again" starts: before the last stone, if that was a fault or ended the game.
    pub(super) fn retry_position(&self) -> Game {
        let position = self.review.position(self.stones);
        let goes_back =
            self.line.is_some() || self.better().is_some() || position.outcome().is_some();
        if goes_back { self.review.position(self.stones - 1) } else { position }
    }
}
