//! What the review means for a player who sees only so far ahead.
//!
//! A win that is too long to see was not missed. A position that is lost only in the long run still
//! had a right move: the one that stops what the player could have seen.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Game, Point};

use super::remark::Remark;
use super::state::Review;
use crate::depth::Depth;
use crate::judge::{Goal, Verdict, judge};
use crate::reason::Reason;
use crate::{tactics, threats};

/// The remark on each stone, as far as it is known, for a player of this depth.
pub fn remarks_at_depth(review: &Review, depth: Depth) -> Vec<Option<Remark>> {
    let mut remarks = review.remarks();
    for (index, remark) in remarks.iter_mut().enumerate() {
        if let Some(remark) = remark {
            adapt(remark, review, index, depth);
        }
    }
    remarks
}

fn adapt(remark: &mut Remark, review: &Review, index: usize, depth: Depth) {
    let Some(better) = &remark.better else { return };
    let could_see_win = matches!(better.outlook, Outlook::Wins { moves } if depth.sees(moves));
    if remark.verdict == Verdict::MissedWin && could_see_win {
        return;
    }
    if allows_visible_loss(review, index, remark.outlook, depth)
        && let Some(defence) = defence(review, index, better, depth)
    {
        remark.verdict = Verdict::Losing;
        remark.better = Some(defence);
        return;
    }
    // Any win or loss that is left was too long to see.
    remark.verdict = match remark.verdict {
        Verdict::MissedWin if remark.outlook.lead() >= 0 => Verdict::Good,
        Verdict::MissedWin | Verdict::Losing | Verdict::Mistake => Verdict::Mistake,
        Verdict::Good => Verdict::Good,
    };
}

/// Whether a move gave the opponent a forced win that is short enough to see.
fn allows_visible_loss(review: &Review, index: usize, outlook: Outlook, depth: Depth) -> bool {
    // Most moves lose nothing, and for those the game need not be replayed.
    if !outlook.is_loss() {
        return false;
    }
    let after = review.position(index + 1);
    let outlook = tactics::recount_loss(outlook, &after, &review.best_line(index + 1));
    judge(Goal::Defend { depth }, outlook) == Verdict::Losing
}

/// The defence to show in place of a losing move, if the better move really is one.
fn defence(review: &Review, index: usize, better: &Analysis, depth: Depth) -> Option<Analysis> {
    let before = review.position(index);
    let played = review.played(index)?;
    let line = better.line();

    // A search often plays its fours before it blocks. They teach nothing, so the block is shown.
    let starts_with_delay = tactics::is_delaying_four(&before, better.best);
    let block = if starts_with_delay {
        block_after_fours(&before, played, &line)
    } else if is_other_block(&before, played, better.best) {
        Some(better.best)
    } else {
        None
    };

    // A move that loses too still counts, if it is a block and the loss is too long to see.
    if better.outlook.is_loss() {
        let length = tactics::win_length(&before, before.to_move().other(), &line);
        if block.is_none() || depth.sees(length) {
            return None;
        }
    }

    if starts_with_delay && let Some(block) = block {
        // The outlook is that of the line with the fours, so no advantage is claimed for the block.
        let outlook = better.outlook.min(Outlook::Open { lead: 0 });
        return Some(Analysis { best: block, replies: Vec::new(), outlook, nodes: better.nodes });
    }
    Some(better.clone())
}

/// The block that a line plays after its fours, or else any block that leaves the player safe.
fn block_after_fours(game: &Game, played: Point, line: &[Point]) -> Option<Point> {
    let board = game.board();
    let mut own_moves = line.iter().copied().step_by(2);
    let after_fours =
        own_moves.find(|&point| !threats::makes_simple_four(board, point, game.to_move()));
    if let Some(point) = after_fours
        && is_other_block(game, played, point)
    {
        return Some(point);
    }
    board
        .empty_points()
        .find(|&point| is_other_block(game, played, point) && tactics::is_safe(game, point))
}

/// Whether a point is a legal block, and not the move that was played.
fn is_other_block(game: &Game, played: Point, point: Point) -> bool {
    point != played && game.allows(point) && Reason::for_move(game, point).is_block()
}
