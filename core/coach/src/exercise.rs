//! A position, a goal, and the state of trying to meet it.
//!
//! A search judges each move, so any move that meets the goal is accepted.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Action, Game, Illegal, Point};

use crate::judge::{Goal, Verdict, judge};
use crate::position::followed_by;
use crate::request::AnalysisRequest;
use crate::tactics;

/// Many times what the proof of a shipped puzzle takes.
const WHOLE_LINE_NODES: u64 = 1_200_000;
/// As many as a review's longest search.
const ONE_MOVE_NODES: u64 = 400_000;

/// A puzzle, or the question at a review's turning point.
#[derive(Clone, Debug)]
pub struct Exercise {
    start: Game,
    goal: Goal,
    scope: Scope,
    known: KnownMoves,
    /// The start, and the right moves so far with their replies.
    game: Game,
    /// The moves that the win still takes, once a move has been accepted.
    pub moves_left: Option<u8>,
    pub stage: Stage,
}

/// How much the player has to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The opponent replies, until the five is made or the danger is over. A wrong move stays on
    /// the board with its refutation until the player retries.
    WholeLine,
    /// The opponent never moves. A wrong move is taken back at once.
    OneMove,
}

/// The first moves that need no search to be judged.
#[derive(Clone, Debug, Default)]
pub struct KnownMoves {
    /// Each solves the exercise. The first serves as the hint and the answer.
    pub right: Vec<Point>,
    /// The move of the game that the exercise comes from.
    pub wrong: Option<Point>,
    /// Every move but the right ones has been proved to lose.
    pub others_lose: bool,
}

/// How far the player has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Trying,
    /// A search is to say whether this move meets the goal.
    Judging(Point),
    Refuted {
        /// The wrong move, and what follows it.
        line: Vec<Point>,
        /// Whether the line is a forced loss.
        loses: bool,
    },
    /// The move was a four that only delays, and is taken back. Only for [`Scope::OneMove`].
    Delayed(Point),
    FindingHint,
    /// Trying, with a hint about this move.
    Hinted(Point),
    FindingAnswer,
    Revealed {
        line: Vec<Point>,
    },
    Solved,
}

impl Exercise {
    /// An exercise for the player to move in `start`.
    pub fn new(start: Game, goal: Goal, scope: Scope, known: KnownMoves) -> Self {
        let game = start.clone();
        Self { start, goal, scope, known, game, moves_left: None, stage: Stage::Trying }
    }

    /// The position before any move.
    pub fn start(&self) -> &Game {
        &self.start
    }

    /// The position after the moves that have been accepted, and their replies.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the board shows.
    pub fn shown(&self) -> Game {
        match (&self.stage, self.scope) {
            (Stage::Judging(point), _) => followed_by(&self.game, &[*point]),
            (Stage::Refuted { line, .. } | Stage::Revealed { line }, Scope::WholeLine) => {
                followed_by(&self.game, line)
            }
            _ => self.game.clone(),
        }
    }

    /// Whether the player may [`play`](Self::play) now.
    pub fn takes_move(&self) -> bool {
        match self.stage {
            Stage::Trying | Stage::Hinted(_) | Stage::Delayed(_) => true,
            Stage::Refuted { .. } => self.scope == Scope::OneMove,
            _ => false,
        }
    }

    /// Whether a move has been accepted.
    pub fn has_moved(&self) -> bool {
        self.game.board().stone_count() > self.start.board().stone_count()
    }

    /// Whether it has been solved, or its answer shown.
    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Solved | Stage::Revealed { .. })
    }

    /// The move that has just been turned down, if one has.
    pub fn rejected_move(&self) -> Option<Point> {
        match &self.stage {
            Stage::Refuted { line, .. } => line.first().copied(),
            Stage::Delayed(point) => Some(*point),
            _ => None,
        }
    }

    /// The move that solved it, if it is solved.
    pub fn solving_move(&self) -> Option<Point> {
        if self.stage == Stage::Solved { self.game.stones().next_back() } else { None }
    }

    /// Tries a move. An illegal one changes nothing.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        let mut after = self.game.clone();
        after.play(Action::Place(point))?;
        let is_known_right = self.known_answers().contains(&point);
        let is_known_wrong = !self.has_moved() && self.known.wrong == Some(point);
        if after.winning_colour().is_some() || is_known_right {
            self.game = after;
            self.stage = Stage::Solved;
        } else if after.outcome().is_some() || is_known_wrong {
            self.stage = Stage::Refuted { line: vec![point], loses: false };
        } else {
            self.stage = Stage::Judging(point);
        }
        Ok(())
    }

    /// Asks for a hint.
    pub fn hint(&mut self) {
        self.stage = match self.known_answers().first() {
            Some(&answer) => Stage::Hinted(answer),
            None => Stage::FindingHint,
        };
    }

    /// Asks for the answer.
    pub fn reveal(&mut self) {
        self.stage = match self.known_answers().first() {
            Some(&answer) => Stage::Revealed { line: vec![answer] },
            None => Stage::FindingAnswer,
        };
    }

    /// Takes back a wrong move, or else starts again.
    pub fn retry(&mut self) {
        if !matches!(self.stage, Stage::Refuted { .. }) {
            self.game = self.start.clone();
            self.moves_left = None;
        }
        self.stage = Stage::Trying;
    }

    /// The search that it is waiting for, if any.
    pub fn request(&self) -> Option<AnalysisRequest> {
        if !matches!(self.stage, Stage::Judging(_) | Stage::FindingHint | Stage::FindingAnswer) {
            return None;
        }
        let nodes = match self.scope {
            Scope::WholeLine => WHOLE_LINE_NODES,
            Scope::OneMove => ONE_MOVE_NODES,
        };
        Some(AnalysisRequest::new(&self.shown(), nodes))
    }

    /// Takes the answer to [`request`](Self::request).
    pub fn apply(&mut self, analysis: &Analysis) {
        match self.stage {
            Stage::Judging(point) => self.judge_move(point, analysis),
            Stage::FindingHint => self.stage = Stage::Hinted(analysis.best),
            Stage::FindingAnswer => {
                let is_win = matches!(self.goal, Goal::Win { .. });
                let line = if is_win { analysis.line() } else { vec![analysis.best] };
                self.stage = Stage::Revealed { line };
            }
            _ => {}
        }
    }

    /// The moves that are known to be right in the present position.
    fn known_answers(&self) -> &[Point] {
        if self.has_moved() { &[] } else { &self.known.right }
    }

    /// Accepts or refutes the move on `point`, given the opponent's best reply to it.
    fn judge_move(&mut self, point: Point, reply: &Analysis) {
        let after = followed_by(&self.game, &[point]);
        let outlook = tactics::recount_loss(reply.outlook.for_last_mover(), &after, &reply.line());
        // An earlier proof stands, even if this search was too short to find it again.
        let is_known_to_lose = self.known.others_lose && !self.has_moved();
        if is_known_to_lose || judge(self.goal, outlook) != Verdict::Good {
            let loses = is_known_to_lose || outlook.is_loss();
            let mut line = vec![point, reply.best];
            if loses {
                line.extend(&reply.replies);
            }
            self.stage = Stage::Refuted { line, loses };
            return;
        }

        let is_defence = matches!(self.goal, Goal::Defend { .. });
        match self.scope {
            Scope::OneMove => {
                if is_defence && !outlook.is_win() && tactics::is_delaying_four(&self.game, point) {
                    self.stage = Stage::Delayed(point);
                    return;
                }
            }
            Scope::WholeLine => {
                // A four may only have delayed the danger, so a defence goes on after its block.
                let reply_blocks_four = after.board().wins_at(reply.best, self.game.to_move());
                if !is_defence || reply_blocks_four {
                    self.play_on(point, reply);
                    return;
                }
            }
        }
        self.game = after;
        self.stage = Stage::Solved;
    }

    /// Plays an accepted move and the opponent's reply, and asks for the next move.
    fn play_on(&mut self, point: Point, reply: &Analysis) {
        if matches!(self.goal, Goal::Win { .. })
            && let Outlook::Loses { moves } = reply.outlook
        {
            self.moves_left = Some(moves);
        }
        self.game = followed_by(&self.game, &[point, reply.best]);
        self.stage = Stage::Trying;
    }
}
