//! One go at a puzzle. A search judges each move, so any move that does the job is accepted.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Action, Game, Illegal, Point};

use crate::exercises::{Goal, Puzzle};
use crate::game::followed_by;
use crate::runtime::AnalysisRequest;

/// Many times what the proof of a shipped puzzle takes.
const NODES: u64 = 1_200_000;

#[derive(Clone, Debug)]
pub(super) struct Attempt {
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
    FindingHint,
    /// Trying, with the lines of this move marked.
    Hinted(Point),
    FindingAnswer,
    Revealed {
        line: Vec<Point>,
    },
    Solved,
}

impl Attempt {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self { game: puzzle.game(), puzzle, moves_left: None, stage: Stage::Trying }
    }

    /// The position in which the user is, or was last, to move.
    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn takes_move(&self) -> bool {
        matches!(self.stage, Stage::Trying | Stage::Hinted(_))
    }

    pub(super) fn has_moved(&self) -> bool {
        self.game.board().stone_count() > self.puzzle.stones.len()
    }

    /// What the board shows.
    pub(super) fn shown(&self) -> Game {
        match &self.stage {
            Stage::Judging(point) => followed_by(&self.game, &[*point]),
            Stage::Refuted { line, .. } | Stage::Revealed { line } => followed_by(&self.game, line),
            _ => self.game.clone(),
        }
    }

    /// The defences that need no search.
    fn known_answers(&self) -> &[Point] {
        match &self.puzzle.goal {
            Goal::Defend(answers) if !self.has_moved() => answers,
            _ => &[],
        }
    }

    pub(super) fn play(&mut self, point: Point) -> Result<(), Illegal> {
        let mut after = self.game.clone();
        after.play(Action::Place(point))?;
        if after.winning_colour().is_some() || self.known_answers().contains(&point) {
            (self.game, self.stage) = (after, Stage::Solved);
        } else if after.outcome().is_some() {
            self.stage = Stage::Refuted { line: vec![point], loses: false };
        } else {
            self.stage = Stage::Judging(point);
        }
        Ok(())
    }

    pub(super) fn hint(&mut self) {
        self.stage =
            self.known_answers().first().map_or(Stage::FindingHint, |&point| Stage::Hinted(point));
    }

    pub(super) fn reveal(&mut self) {
        let known = self.known_answers().first();
        self.stage =
            known.map_or(Stage::FindingAnswer, |&point| Stage::Revealed { line: vec![point] });
    }

    /// Takes back a wrong move, or else starts again.
    pub(super) fn retry(&mut self) {
        match self.stage {
            Stage::Refuted { .. } => self.stage = Stage::Trying,
            _ => *self = Self::new(self.puzzle.clone()),
        }
    }

    pub(super) fn request(&self) -> Option<AnalysisRequest> {
        matches!(self.stage, Stage::Judging(_) | Stage::FindingHint | Stage::FindingAnswer)
            .then(|| AnalysisRequest::new(&self.shown(), NODES))
    }

    /// Takes the answer to [`request`](Self::request).
    pub(super) fn apply(&mut self, analysis: &Analysis) {
        self.stage = match (&self.stage, &self.puzzle.goal) {
            (&Stage::Judging(point), _) => self.judge(point, analysis),
            (Stage::FindingHint, _) => Stage::Hinted(analysis.best),
            (_, Goal::WinIn(_)) => Stage::Revealed { line: analysis.line() },
            (_, Goal::Defend(_)) => Stage::Revealed { line: vec![analysis.best] },
        };
    }

    fn judge(&mut self, point: Point, reply: &Analysis) -> Stage {
        let was_four = self.shown().board().wins_at(reply.best, self.game.to_move());
        // The proof may be one that this search does not find again.
        let is_known_to_lose = self.puzzle.lists_every_defence && !self.known_answers().is_empty();
        if reply.outlook.is_win() || is_known_to_lose {
            return Stage::Refuted { line: [vec![point], reply.line()].concat(), loses: true };
        }
        let (stones, stage) = match (&self.puzzle.goal, reply.outlook) {
            (Goal::WinIn(_), Outlook::Open { .. } | Outlook::Wins { .. }) => {
                return Stage::Refuted { line: vec![point, reply.best], loses: false };
            }
            (Goal::WinIn(_), Outlook::Loses { moves }) => {
                self.moves_left = Some(moves);
                (vec![point, reply.best], Stage::Trying)
            }
            // A four may only have put the question off.
            (Goal::Defend(_), _) if was_four => (vec![point, reply.best], Stage::Trying),
            (Goal::Defend(_), _) => (vec![point], Stage::Solved),
        };
        self.game = followed_by(&self.game, &stones);
        stage
    }
}
