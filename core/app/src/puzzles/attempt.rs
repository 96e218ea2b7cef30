//! One go at a puzzle. A search judges each move, so any move that still wins is accepted.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Action, Game, Illegal, Point};

use super::puzzle::{Goal, Puzzle, Set};
use crate::board::followed_by;
use crate::runtime::AnalysisRequest;

/// Many times what the proof of a shipped puzzle takes.
const NODES: u64 = 1_200_000;

#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub(super) set: Set,
    pub(super) index: usize,
    pub(super) puzzle: Puzzle,
    /// The puzzle, and the right moves so far with their replies.
    game: Game,
    /// The moves that the win still takes, once a move has been accepted.
    pub(super) moves_left: Option<u8>,
    pub(super) stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Trying,
    Judging(Point),
    /// The wrong move and what follows, and whether that is a forced loss.
    Refuted {
        line: Vec<Point>,
        loses: bool,
    },
    FindingAnswer,
    Revealed {
        line: Vec<Point>,
    },
    Solved,
}

impl Attempt {
    pub(super) fn new(set: Set, index: usize, puzzle: Puzzle) -> Self {
        Self { set, index, game: puzzle.game(), puzzle, moves_left: None, stage: Stage::Trying }
    }

    /// The position in which the user is, or was last, to move.
    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    /// What the board shows.
    pub(super) fn shown(&self) -> Game {
        match &self.stage {
            Stage::Judging(point) => followed_by(&self.game, &[*point]),
            Stage::Refuted { line, .. } | Stage::Revealed { line } => followed_by(&self.game, line),
            Stage::Trying | Stage::FindingAnswer | Stage::Solved => self.game.clone(),
        }
    }

    pub(super) fn play(&mut self, point: Point) -> Result<(), Illegal> {
        let mut after = self.game.clone();
        after.play(Action::Place(point))?;
        if after.winning_colour().is_some() || self.puzzle.goal == Goal::Defend(point) {
            (self.game, self.stage) = (after, Stage::Solved);
        } else if after.outcome().is_some() {
            self.stage = Stage::Refuted { line: vec![point], loses: false };
        } else {
            self.stage = Stage::Judging(point);
        }
        Ok(())
    }

    pub(super) fn reveal(&mut self) {
        self.stage = match self.puzzle.goal {
            Goal::WinIn(_) => Stage::FindingAnswer,
            Goal::Defend(point) => Stage::Revealed { line: vec![point] },
        };
    }

    /// Takes back a wrong move, or else starts again.
    pub(super) fn retry(&mut self) {
        match self.stage {
            Stage::Refuted { .. } => self.stage = Stage::Trying,
            _ => *self = Self::new(self.set, self.index, self.puzzle.clone()),
        }
    }

    pub(super) fn request(&self) -> Option<AnalysisRequest> {
        matches!(self.stage, Stage::Judging(_) | Stage::FindingAnswer)
            .then(|| AnalysisRequest::new(&self.shown(), NODES))
    }

    /// Takes the answer to [`request`](Self::request).
    pub(super) fn apply(&mut self, analysis: Analysis) {
        let Analysis { outlook, best, .. } = analysis;
        let Stage::Judging(point) = self.stage else {
            self.stage = Stage::Revealed { line: analysis.line() };
            return;
        };
        self.stage = match (self.puzzle.goal, outlook) {
            (Goal::WinIn(_), Outlook::Loses { moves }) => {
                self.game = followed_by(&self.game, &[point, best]);
                self.moves_left = Some(moves);
                Stage::Trying
            }
            (_, Outlook::Wins { .. }) => {
                Stage::Refuted { line: [vec![point], analysis.line()].concat(), loses: true }
            }
            _ => Stage::Refuted { line: vec![point, best], loses: false },
        };
    }
}
