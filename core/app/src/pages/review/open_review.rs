use std::collections::BTreeMap;
use std::sync::Arc;

use gomoku_coach::{
    Depth, Remark, Review, TurningPoint, Verdict, find_turning_point, followed_by, remarks_at_depth,
};
use gomoku_engine::Analysis;
use gomoku_rules::{Colour, Game};

use crate::game::{LibraryGame, Mode};
use crate::messages::AnalysisMessage;

/// A review, and the user's place in it.
#[derive(Clone, Debug)]
pub(super) struct OpenReview {
    pub(super) game: LibraryGame,
    /// The comments in the game's file, by the number of stones on the board.
    pub(super) comments: Arc<BTreeMap<usize, String>>,
    pub(super) review: Review,
    pub(super) depth: Depth,
    /// The review's remarks, at that depth.
    pub(super) remarks: Vec<Option<Remark>>,
    /// How many of the game's stones lead up to the one that is being discussed, itself included.
    pub(super) stones: usize,
    /// It is shown in place of that stone.
    pub(super) line: Option<BetterLine>,
    /// It is shown in place of the moves.
    pub(super) turning_point: Option<TurningPoint>,
    /// The turning point is still to be found, and the user has not gone elsewhere meanwhile.
    pub(super) awaits_turning_point: bool,
    pub(super) is_stopped: bool,
    /// The ways to share the game are shown in place of the board.
    pub(super) is_sharing: bool,
}

/// What should have been played, and the best play after it.
#[derive(Clone, Debug)]
pub(super) struct BetterLine {
    pub(super) better: Analysis,
    /// How many of its stones are on the board.
    shown: usize,
}

impl OpenReview {
    pub(super) fn new(game: LibraryGame, review: Review, depth: Depth) -> Self {
        let mut open = Self {
            comments: game.record().comments().into(),
            game,
            stones: review.stones(),
            review,
            depth,
            remarks: Vec::new(),
            line: None,
            turning_point: None,
            awaits_turning_point: true,
            is_stopped: false,
            is_sharing: false,
        };
        open.follow_review();
        open
    }

    /// Brings the remarks up to date, and goes to the turning point as soon as it is known.
    pub(super) fn follow_review(&mut self) {
        self.remarks = remarks_at_depth(&self.review, self.depth);
        if !self.awaits_turning_point {
            return;
        }
        let found = find_turning_point(&self.review, &self.remarks, &self.learners(), self.depth);
        if let Some(turning_point) = found {
            self.go_to(turning_point.index + 1);
            self.turning_point = Some(turning_point);
        } else if self.review.is_complete() {
            self.awaits_turning_point = false;
        }
    }

    /// The user's colour, if the other was not played at this screen.
    pub(super) fn user(&self) -> Option<Colour> {
        if self.game.options.mode() == Mode::SameScreen {
            return None;
        }
        self.game.own_colours().pop()
    }

    /// The colours whose turning point it shows: the user's, or else those that did not win.
    fn learners(&self) -> Vec<Colour> {
        if let Some(user) = self.user() {
            return vec![user];
        }
        match self.review.game().winning_colour() {
            Some(winner) => vec![winner.other()],
            None => Colour::ALL.to_vec(),
        }
    }

    pub(super) fn go_to(&mut self, stones: usize) {
        self.stones = stones.min(self.review.stones());
        self.line = None;
        self.turning_point = None;
        self.awaits_turning_point = false;
    }

    /// Where the chart and the list of moves point. A turning point is asked before its move.
    pub(super) fn place_in_game(&self) -> usize {
        match &self.turning_point {
            Some(turning_point) => turning_point.index,
            None => self.stones,
        }
    }

    /// Where Previous and Next step from: a place in the better line, if that is shown.
    pub(super) fn place(&self) -> usize {
        match &self.line {
            Some(line) => line.shown,
            None => self.place_in_game(),
        }
    }

    /// How far Next can go.
    pub(super) fn last_place(&self) -> usize {
        match &self.line {
            Some(line) => line.better.line().len(),
            None => self.review.stones(),
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        let place = self.place().saturating_add_signed(by);
        match &mut self.line {
            Some(line) => line.shown = place,
            None => self.go_to(place),
        }
    }

    /// The numbers, from 1, of the moves that were not good: one colour's, or else all of them.
    pub(super) fn faults(&self, colour: Option<Colour>) -> Vec<usize> {
        let mut numbers = Vec::new();
        for (index, remark) in self.remarks.iter().enumerate() {
            let Some(remark) = remark else { continue };
            let is_wanted =
                colour.is_none_or(|colour| colour == self.game.game.colour_after(index));
            if is_wanted && remark.verdict != Verdict::Good {
                numbers.push(index + 1);
            }
        }
        numbers
    }

    /// The user's next fault. After the last it goes back to the first.
    pub(super) fn next_fault(&self) -> Option<usize> {
        let faults = self.faults(self.user());
        let later = faults.iter().find(|&&number| number > self.stones);
        let earlier = faults.iter().find(|&&number| number < self.stones);
        later.or(earlier).copied()
    }

    /// The remark on the last stone.
    pub(super) fn remark(&self) -> Option<&Remark> {
        let index = self.stones.checked_sub(1)?;
        self.remarks[index].as_ref()
    }

    /// What should have been played, if the last stone was a fault.
    pub(super) fn better(&self) -> Option<&Analysis> {
        self.remark()?.correction()
    }

    pub(super) fn show_better(&mut self) {
        let better = self.better().cloned();
        self.line = better.map(|better| BetterLine { shown: better.line().len(), better });
        self.awaits_turning_point = false;
    }

    /// Whether a tap on the board is a move. It is none while the user's answer is being judged.
    pub(super) fn takes_move(&self) -> bool {
        let Some(TurningPoint { exercise, .. }) = &self.turning_point else { return true };
        exercise.takes_move() || exercise.is_over()
    }

    pub(super) fn shown(&self) -> Game {
        if let Some(turning_point) = &self.turning_point {
            return turning_point.exercise.shown();
        }
        if let Some(line) = &self.line {
            let before = self.review.position(self.stones - 1);
            return followed_by(&before, &line.better.line()[..line.shown]);
        }
        self.review.position(self.stones)
    }

    /// Opens the analysis board on a position of the game, or of a variation.
    pub(super) fn analyse(&self, position: &Game) -> AnalysisMessage {
        AnalysisMessage::open_game(&self.game.game, self.game.origin.source.as_deref(), position)
    }
}
