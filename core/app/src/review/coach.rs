//! What the review means for a player who sees only so far ahead.
//!
//! A win that is too long to see was not missed. A position that is lost only in the long run still
//! had a right move: the one that stops what the player could have seen.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Board, Colour, Point, Threat};

use super::judge::{Remark, Review, Verdict};
use crate::board::Reason;
use crate::ladder::Depth;

/// For each stone, as far as it is known.
pub(super) fn remarks(review: &Review, depth: Depth) -> Vec<Option<Remark>> {
    let at_depth = |(index, remark): (usize, Option<Remark>)| {
        let remark = remark?;
        let Some(better) = &remark.better else { return Some(remark) };
        let is_in_sight = matches!(better.outlook, Outlook::Wins { moves } if depth.sees(moves));
        let (verdict, better) =
            match (remark.verdict, missed_defence(review, index, &remark, depth)) {
                (Verdict::MissedWin, _) if is_in_sight => return Some(remark),
                (_, Some(defence)) => (Verdict::Losing, defence),
                (Verdict::MissedWin, _) if remark.outlook.lead() >= 0 => {
                    (Verdict::Good, better.clone())
                }
                (Verdict::MissedWin | Verdict::Losing, _) => (Verdict::Mistake, better.clone()),
                (Verdict::Good | Verdict::Mistake, _) => return Some(remark),
            };
        Some(Remark { verdict, better: Some(better), ..remark })
    };
    review.remarks().into_iter().enumerate().map(at_depth).collect()
}

/// If a move let in a win within sight, another move that did not.
fn missed_defence(
    review: &Review,
    index: usize,
    remark: &Remark,
    depth: Depth,
) -> Option<Analysis> {
    let better = remark.better.as_ref().filter(|_| remark.outlook.is_loss())?;
    let (before, after) = (review.position(index), review.position(index + 1));
    let (board, colour) = (before.board(), before.to_move());
    let suffered = length(after.board(), colour.other(), &review.best_line(index + 1));
    if !depth.sees(suffered) {
        return None;
    } else if !better.outlook.is_loss() {
        return Some(better.clone());
    }
    // The longest defence spends its fours first, which teaches nothing. Its block is the point.
    let line = better.line();
    let block = line.iter().copied().step_by(2).find(|&point| !is_four(board, point, colour))?;
    let blocks = matches!(
        Reason::of(board, block, colour),
        Reason::BlocksFour
            | Reason::BlocksOpenThree
            | Reason::BlocksAndThreatens
            | Reason::TakesCrossing
    );
    let is_plain = block == better.best;
    let defence = if is_plain {
        better.clone()
    } else {
        Analysis { best: block, replies: Vec::new(), ..better.clone() }
    };
    let was_played = after.board().stone(block).is_some();
    (blocks && !was_played && !depth.sees(length(board, colour.other(), &line))).then_some(defence)
}

pub(super) fn is_four(board: &Board, point: Point, colour: Colour) -> bool {
    matches!(board.threat(point, colour), Threat::Four | Threat::FourThree)
}

/// The winner's moves in a line, less the blocks of fours that only put the end off.
pub(super) fn length(board: &Board, winner: Colour, line: &[Point]) -> u8 {
    let (mut board, mut moves) = (board.clone(), 0_u8);
    for &point in line {
        let colour = Colour::after(board.stone_count());
        let only_blocks = board.wins_at(point, winner.other()) && !board.wins_at(point, winner);
        moves = moves.saturating_add(u8::from(colour == winner && !only_blocks));
        if board.place(point, colour).is_err() {
            break;
        }
    }
    moves
}

/// The index of the move to learn from, once that can be told: the last of these colours' moves that
/// overlooked something within sight. In a game that they lost, any other mistake will do.
pub(super) fn turning_point(
    review: &Review,
    remarks: &[Option<Remark>],
    colours: &[Colour],
) -> Option<usize> {
    let own = || {
        let known =
            remarks.iter().enumerate().rev().map_while(|(index, it)| Some((index, it.as_ref()?)));
        known.filter(|&(index, _)| colours.contains(&Colour::after(index)))
    };
    let is_complete = review.progress().is_none();
    if let Some((index, _)) =
        own().find(|(_, it)| matches!(it.verdict, Verdict::Losing | Verdict::MissedWin))
    {
        return Some(index);
    }
    let has_lost = review.game().winning_colour().is_some_and(|winner| !colours.contains(&winner));
    let mistakes =
        || own().filter(|(_, it)| is_complete && has_lost && it.verdict == Verdict::Mistake);
    mistakes().find(|(_, it)| it.outlook.is_loss()).or(mistakes().next()).map(|(index, _)| index)
}
