//! Whether a position is a puzzle: a proved win with few ways in, or a few moves that alone are not
//! proved to lose.

use gomoku_engine::{Outlook, training};
use gomoku_rules::{Board, Colour, Game, Point, Threat};

use super::theme::{self, Theme};

const LONGEST_WIN: u8 = 8;
/// A puzzle's proof takes no more than this.
pub(super) const PROOF_NODES: u64 = 3_000;
/// A search this long must find no win against a defence.
const CHECK_NODES: u64 = 100_000;
/// More right first moves than these would make it no puzzle.
const MOST_WINS: usize = 6;
const MOST_DEFENCES: usize = 5;
/// A defence that leaves a greater deficit might lose after all.
const SAFE_LEAD: i8 = 65;

pub(super) struct Puzzle {
    pub(super) game: Game,
    pub(super) goal: Goal,
    /// The right first moves.
    pub(super) answers: Vec<Point>,
    /// The most telling first.
    pub(super) themes: Vec<Theme>,
}

#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// In this many moves.
    Win(u8),
    Defend,
}

impl Puzzle {
    /// The puzzle in a game's last position, if there is one and its first theme `is_wanted`.
    pub(super) fn at(game: &Game, is_wanted: &dyn Fn(Theme) -> bool) -> Option<Self> {
        let (board, mover) = (game.board(), game.to_move());
        let has_four = Colour::ALL.iter().any(|&side| board.winning_points(side).next().is_some());
        if game.outcome().is_some() || has_four || can_make(board, mover, Threat::OpenFour) {
            return None;
        }
        let (best, outlook) = best_without(board, &[])?;
        let (goal, themes) = match outlook {
            Outlook::Wins { moves: moves @ ..=LONGEST_WIN } => (
                Goal::Win(moves),
                theme::of_win(
                    board,
                    &gomoku_engine::analyse(board, mover, &[best], &|nodes| nodes >= PROOF_NODES)?,
                ),
            ),
            Outlook::Open { lead } if lead >= -SAFE_LEAD => {
                (Goal::Defend, theme::of_defence(board, best))
            }
            _ => return None,
        };
        themes.first().filter(|&&theme| is_wanted(theme))?;
        let answers = match goal {
            Goal::Win(_) => wins(board, best, outlook)?,
            Goal::Defend => defences(board, best)?,
        };
        Some(Self { game: game.clone(), goal, answers, themes })
    }
}

pub(super) fn can_make(board: &Board, colour: Colour, threat: Threat) -> bool {
    board.empty_points().any(|point| board.threat(point, colour) == threat)
}

pub(super) fn mover(board: &Board) -> Colour {
    Colour::after(board.stone_count())
}

pub(super) fn best_without(board: &Board, without: &[Point]) -> Option<(Point, Outlook)> {
    let among = Vec::from_iter(board.empty_points().filter(|point| !without.contains(point)));
    training::best_of(board, &among, PROOF_NODES)
}

/// What one move leads to, for its maker.
pub(super) fn outlook_of(board: &Board, point: Point, nodes: u64) -> Option<Outlook> {
    Some(training::best_of(board, &[point], nodes)?.1)
}

/// The moves that win, if they are few and none wins sooner.
pub(super) fn wins(board: &Board, best: Point, win: Outlook) -> Option<Vec<Point>> {
    let mut answers = vec![best];
    while let Some((other, outlook)) =
        best_without(board, &answers).filter(|other| other.1.is_win())
    {
        if outlook > win || answers.len() == MOST_WINS {
            return None;
        }
        answers.push(other);
    }
    Some(answers)
}

/// The moves that hold, if they are few and every other is proved to lose soon.
pub(super) fn defences(board: &Board, best: Point) -> Option<Vec<Point>> {
    let is_four =
        |point| matches!(board.threat(point, mover(board)), Threat::Four | Threat::FourThree);
    let mut answers = vec![best];
    loop {
        match best_without(board, &answers)? {
            (_, Outlook::Loses { moves }) if moves <= LONGEST_WIN => break,
            // A four beside the real answer would only put the question off.
            (other, Outlook::Open { .. })
                if answers.len() < MOST_DEFENCES && !is_four(other) && !is_four(best) =>
            {
                answers.push(other);
            }
            _ => return None,
        }
    }
    // A longer search refutes some of them, as it will when someone plays them.
    let mut holding = Vec::new();
    for point in answers {
        match outlook_of(board, point, CHECK_NODES)? {
            Outlook::Loses { .. } => {}
            Outlook::Open { lead } if lead >= -SAFE_LEAD => holding.push(point),
            _ => return None,
        }
    }
    (!holding.is_empty()).then_some(holding)
}
