//! The position where the game turned, in which the player looks for the better move.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Colour, Game, Point, Threat};

use super::remark::Remark;
use super::state::Review;
use crate::depth::Depth;
use crate::exercise::{Exercise, KnownMoves, Scope};
use crate::judge::{Goal, Verdict};
use crate::reason::Reason;
use crate::tactics;
use crate::threats::{self, Row};

/// A move that gives away no more of the lead than this is as good as the best.
const TOLERANCE: i8 = 15;

/// A move to learn from, as a question for the player who made it.
#[derive(Clone, Debug)]
pub struct TurningPoint {
    /// How many stones came before the move.
    pub index: usize,
    pub played: Point,
    pub oversight: Oversight,
    /// The lines that were overlooked.
    pub lines: Vec<Row>,
    /// It starts from the position before the move.
    pub exercise: Exercise,
}

/// What a move overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Oversight {
    Four,
    OpenThree,
    Fork,
    /// A four whose only block is forbidden.
    Trap,
    /// The move itself was forbidden.
    Foul,
    /// A forced win of the opponent's that starts some other way.
    Attack,
    /// A forced win of the player's own.
    Win,
    BetterMove,
}

/// An oversight, and the lines that show it.
struct Diagnosis {
    oversight: Oversight,
    lines: Vec<Row>,
}

/// How much there is to learn from a mistake. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MistakeRank {
    missed_block: bool,
    loses: bool,
    index: usize,
}

impl Oversight {
    /// The name in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::OpenThree => "three",
            Self::Fork => "fork",
            Self::Trap => "trap",
            Self::Foul => "foul",
            Self::Attack => "attack",
            Self::Win => "win",
            Self::BetterMove => "better",
        }
    }

    /// Whether it can be seen on the board, so that no longer search will withdraw it.
    fn is_certain(self) -> bool {
        matches!(self, Self::Four | Self::OpenThree | Self::Fork | Self::Trap | Self::Foul)
    }
}

/// The move of these colours to learn from, as soon as the review can tell. It is their last move
/// that missed a win or allowed a loss. In a game that they lost, another mistake will do.
///
/// `remarks` are the review's [at this depth](crate::remarks_at_depth).
pub fn find_turning_point(
    review: &Review,
    remarks: &[Option<Remark>],
    colours: &[Colour],
    depth: Depth,
) -> Option<TurningPoint> {
    let index = match last_decisive_fault(review, remarks, colours) {
        Some(index) => index,
        None => most_instructive_mistake(review, remarks, colours)?,
    };
    let remark = remarks[index].as_ref()?;
    let better = remark.better.as_ref()?;
    let played = review.played(index)?;
    let Diagnosis { oversight, lines } = diagnose(review, index, remark, better);
    if !oversight.is_certain() && !review.is_complete() {
        return None;
    }
    let goal = goal(oversight, better.outlook, depth);
    let known = KnownMoves { right: vec![better.best], wrong: Some(played), others_lose: false };
    let exercise = Exercise::new(review.position(index), goal, Scope::OneMove, known);
    Some(TurningPoint { index, played, oversight, lines, exercise })
}

fn last_decisive_fault(
    review: &Review,
    remarks: &[Option<Remark>],
    colours: &[Colour],
) -> Option<usize> {
    for (index, remark) in remarks.iter().enumerate().rev() {
        // The review works backwards, so nothing is known before the first move without a remark.
        let verdict = remark.as_ref()?.verdict;
        let is_own = colours.contains(&review.game().colour_after(index));
        if is_own && matches!(verdict, Verdict::Losing | Verdict::MissedWin) {
            return Some(index);
        }
    }
    None
}

/// The mistake to learn from, once the review is complete, if these colours lost the game.
fn most_instructive_mistake(
    review: &Review,
    remarks: &[Option<Remark>],
    colours: &[Colour],
) -> Option<usize> {
    let winner = review.game().winning_colour()?;
    if colours.contains(&winner) || !review.is_complete() {
        return None;
    }
    let mut best = None;
    for (index, remark) in remarks.iter().enumerate().rev() {
        let Some(remark) = remark else { break };
        if colours.contains(&review.game().colour_after(index)) {
            best = best.max(rank_mistake(review, index, remark));
        }
    }
    Some(best?.index)
}

fn rank_mistake(review: &Review, index: usize, remark: &Remark) -> Option<MistakeRank> {
    if remark.verdict != Verdict::Mistake {
        return None;
    }
    let answer = remark.better.as_ref()?.best;
    let before = review.position(index);
    // A search that picks a delaying four has often only pushed a loss beyond its horizon.
    if tactics::is_delaying_four(&before, answer) {
        return None;
    }
    let missed_block = Reason::for_move(&before, answer).is_block();
    Some(MistakeRank { missed_block, loses: remark.outlook.is_loss(), index })
}

/// What a move must do to answer the question. `answer` is the outlook of the review's own answer.
fn goal(oversight: Oversight, answer: Outlook, depth: Depth) -> Goal {
    match oversight {
        Oversight::Win => Goal::WIN,
        Oversight::BetterMove => Goal::KeepLead { least: answer.lead() - TOLERANCE },
        // The attack can be stopped for good, so a move that only makes it longer is no answer.
        Oversight::Attack if !answer.is_loss() => Goal::DEFEND,
        _ => Goal::Defend { depth },
    }
}

/// What a move that was not good overlooked.
fn diagnose(review: &Review, index: usize, remark: &Remark, better: &Analysis) -> Diagnosis {
    let before = review.position(index);
    let after = review.position(index + 1);
    if let Some((point, _)) = after.foul() {
        return Diagnosis { oversight: Oversight::Foul, lines: Reason::lines(&before, point) };
    }
    let missed_win = remark.verdict == Verdict::MissedWin;
    if !missed_win
        && remark.outlook.is_loss()
        && let Some(&refutation) = review.best_line(index + 1).first()
    {
        return diagnose_loss(&before, &after, refutation);
    }
    let oversight = if missed_win { Oversight::Win } else { Oversight::BetterMove };
    let reason = Reason::for_move(&before, better.best);
    Diagnosis { oversight, lines: reason.clues(before.board(), better.best, before.to_move()) }
}

/// Names a loss by the opponent's first move of it, `refutation`.
fn diagnose_loss(before: &Game, after: &Game, refutation: Point) -> Diagnosis {
    let opponent = before.to_move().other();
    let threat = before.board().threat(refutation, opponent);
    let reason = if threat == Threat::None { Reason::Builds } else { Reason::Makes(threat) };
    let lines = reason.clues(before.board(), refutation, opponent);
    if threat == Threat::Five {
        return Diagnosis { oversight: Oversight::Four, lines };
    }
    if opponent == Colour::White && threats::traps(after.board(), refutation) {
        return Diagnosis { oversight: Oversight::Trap, lines };
    }
    let mut open_threes = threats::rows(after.board());
    open_threes.retain(|row| row.colour == opponent && !row.is_four);
    if !open_threes.is_empty() {
        return Diagnosis { oversight: Oversight::OpenThree, lines: open_threes };
    }
    let oversight = if threats::is_double(threat) { Oversight::Fork } else { Oversight::Attack };
    Diagnosis { oversight, lines }
}
