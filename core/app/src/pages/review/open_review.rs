use std::collections::BTreeMap;
use std::sync::Arc;

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Colour, Game};

use super::coach;
use super::judge::{Remark, Review, Verdict};
use super::turning_point::TurningPoint;
use crate::exercises::Goal;
use crate::game::followed_by;
use crate::game::{LibraryGame, Mode};
use crate::messages::AnalysisMessage;
use crate::stores::ladder::Depth;

/// A review, and the user's place in it.
#[derive(Clone, Debug)]
pub(super) struct OpenReview {
    pub(super) game: LibraryGame,
    /// What its file said, by the number of stones on the board.
    pub(super) comments: Arc<BTreeMap<usize, String>>,
    pub(super) review: Review,
    pub(super) depth: Depth,
    /// The review's remarks, at that depth.
    pub(super) remarks: Vec<Option<Remark>>,
    /// How many of the game's stones are on the board.
    pub(super) stones: usize,
    /// In place of the last of them: a better line, and how much of it is on the board.
    pub(super) line: Option<(Analysis, usize)>,
    /// It is shown in place of the moves.
    pub(super) turning_point: Option<TurningPoint>,
    /// The turning point is still to be found, and the user has not gone elsewhere meanwhile.
    pub(super) awaits_turning_point: bool,
    pub(super) is_stopped: bool,
    /// The ways to share the game are shown in place of the board.
    pub(super) is_sharing: bool,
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

    /// Takes in what the review has found since.
    pub(super) fn follow_review(&mut self) {
        self.remarks = coach::remarks(&self.review, self.depth);
        if self.awaits_turning_point
            && let Some(index) = coach::turning_point(&self.review, &self.remarks, &self.learners())
            && let Some(remark) = &self.remarks[index]
            && let Some(turning_point) = TurningPoint::new(&self.review, index, remark)
            && (turning_point.oversight.is_plain() || self.review.progress().is_none())
        {
            self.go_to(index + 1);
            self.turning_point = Some(turning_point);
        }
        self.awaits_turning_point &= self.review.progress().is_some();
    }

    /// The user's colour, if the other was not played at this screen.
    pub(super) fn user(&self) -> Option<Colour> {
        self.game.own_colours().pop().filter(|_| self.game.options.mode() != Mode::SameScreen)
    }

    /// The colours whose turning point it shows: the user's, or else those that did not win.
    fn learners(&self) -> Vec<Colour> {
        let winner = self.review.game().winning_colour();
        let is_learner =
            |&colour: &Colour| self.user().map_or(winner != Some(colour), |user| user == colour);
        Colour::ALL.into_iter().filter(is_learner).collect()
    }

    pub(super) fn go_to(&mut self, stones: usize) {
        self.stones = stones.min(self.review.stones());
        self.line = None;
        self.turning_point = None;
        self.awaits_turning_point = false;
    }

    /// Where Previous and Next are, and how far they can go: in the better line, if that is shown.
    pub(super) fn place(&self) -> (usize, usize) {
        match &self.line {
            Some((better, shown)) => (*shown, better.line().len()),
            None => (self.stones - usize::from(self.turning_point.is_some()), self.review.stones()),
        }
    }

    pub(super) fn step(&mut self, by: isize) {
        let place = self.place().0.saturating_add_signed(by);
        match &mut self.line {
            Some((_, shown)) => *shown = place,
            None => self.go_to(place),
        }
    }

    /// The numbers, from 1, of one colour's stones that were not good, or of both's.
    pub(super) fn faults(&self, colour: Option<Colour>) -> Vec<usize> {
        let is_fault = |&index: &usize| {
            colour.is_none_or(|colour| colour == self.game.game.colour_after(index))
                && self.remarks[index].as_ref().is_some_and(|it| it.verdict != Verdict::Good)
        };
        (0..self.remarks.len()).filter(is_fault).map(|index| index + 1).collect()
    }

    /// The user's first fault after the stone on the board, going round.
    pub(super) fn next_fault(&self) -> Option<usize> {
        let mut faults = self.faults(self.user());
        faults.sort_by_key(|&number| number <= self.stones);
        faults.into_iter().find(|&number| number != self.stones)
    }

    pub(super) fn remark(&self) -> Option<&Remark> {
        self.remarks[self.stones.checked_sub(1)?].as_ref()
    }

    /// What should have been played, if the last stone was a fault.
    pub(super) fn better(&self) -> Option<&Analysis> {
        self.remark().filter(|remark| remark.verdict != Verdict::Good)?.better.as_ref()
    }

    pub(super) fn show_better(&mut self) {
        self.line = self.better().map(|better| (better.clone(), better.line().len()));
        self.awaits_turning_point = false;
    }

    /// Whether a tap on the board is a move. It is none while the user's answer is being judged.
    pub(super) fn takes_move(&self) -> bool {
        self.turning_point.as_ref().is_none_or(|asked| asked.takes_move() || asked.is_answered())
    }

    pub(super) fn shown(&self) -> Game {
        match (&self.turning_point, &self.line) {
            (Some(turning_point), _) => turning_point.shown(),
            (_, Some((better, shown))) => {
                followed_by(&self.review.position(self.stones - 1), &better.line()[..*shown])
            }
            _ => self.review.position(self.stones),
        }
    }

    /// Opens the analysis board on a position of the game, or of a variation.
    pub(super) fn analyse(&self, position: &Game) -> AnalysisMessage {
        AnalysisMessage::open_game(&self.game.game, self.game.origin.source.as_deref(), position)
    }

    /// Where "try from here" starts: before the last stone, if that was the player's fault or ended
    /// the game, and further back for as long as the player would be lost at once.
    pub(super) fn retry_position(&self) -> Game {
        let is_own =
            |stones| self.user().is_none_or(|user| user == self.game.game.colour_after(stones));
        let is_over = self.review.position(self.stones).outcome().is_some();
        let is_fault = self.better().is_some() && is_own(self.stones - 1);
        let goes_back = self.turning_point.is_some() || self.line.is_some() || is_fault || is_over;
        let start = self.stones - usize::from(goes_back);
        let player = self.user().unwrap_or(self.game.game.colour_after(start));
        let outlooks = self.review.outlooks();
        let is_playable = |&stones: &usize| {
            let (position, is_to_move) =
                (self.review.position(stones), self.game.game.colour_after(stones) == player);
            let fives = |colour| position.board().winning_points(colour).count();
            match outlooks[stones] {
                _ if !is_to_move && (stones != start || fives(player.other()) > 0) => false,
                Some(Outlook::Loses { moves }) if is_to_move => !self.depth.sees(moves),
                Some(Outlook::Wins { moves }) if !is_to_move => !self.depth.sees(moves),
                _ => fives(player.other()) < 2 || fives(player) > 0,
            }
        };
        self.review.position((0..=start).rev().find(is_playable).unwrap_or(start))
    }

    /// The wins that people here missed, and the threats that they overlooked. What
    /// stayed on offer for several moves counts once.
    pub(super) fn puzzles(&self) -> Vec<(Game, Goal)> {
        // A puzzle is stored as the moves that lead to it.
        let colours =
            if self.game.game.start().is_none() { self.game.own_colours() } else { Vec::new() };
        let oversight = |index: usize| {
            let remark = self.remarks.get(index)?.as_ref()?;
            let better = remark.better.as_ref()?;
            match (remark.verdict, better.outlook) {
                (Verdict::MissedWin, Outlook::Wins { moves }) => {
                    Some((better.best, Goal::WinIn(moves)))
                }
                (Verdict::Losing, Outlook::Open { .. }) => {
                    Some((better.best, Goal::Defend(vec![better.best])))
                }
                _ => None,
            }
        };
        let last_chance = |index: usize| {
            let (_, goal) = oversight(index)
                .filter(|(best, _)| oversight(index + 2).is_none_or(|(again, _)| again != *best))?;
            colours
                .contains(&self.game.game.colour_after(index))
                .then(|| (self.review.position(index), goal))
        };
        (0..self.remarks.len()).filter_map(last_chance).collect()
    }
}
