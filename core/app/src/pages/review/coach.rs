//! What the review means for a player who sees only so far ahead.
//!
//! A win that is too long to see was not missed. A position that is lost only in the long run still
//! had a right move: the one that stops what the player could have seen.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Board, Colour, Game, Point, Threat};

use super::judge::{Remark, Review, Verdict};
use crate::game::followed_by;
use crate::stores::ladder::Depth;
use crate::widgets::{Reason, threats};

/// For each stone, as far as it is known.
pub(super) fn remarks(review: &Review, depth: Depth) -> Vec<Option<Remark>> {
    let at_depth = |(index, remark): (usize, Option<Remark>)| {
        let remark = remark?;
        let Some(better) = &remark.better else { return Some(remark) };
        let is_in_sight = matches!(better.outlook, Outlook::Wins { moves } if depth.sees(moves));
        if remark.verdict == Verdict::MissedWin && is_in_sight {
            return Some(remark);
        }
        let (verdict, better) =
            match (remark.verdict, missed_defence(review, index, &remark, depth)) {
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
    let suffered = length(&after, colour.other(), &review.best_line(index + 1));
    if !depth.sees(suffered) {
        return None;
    }
    // A search often spends its fours before it blocks, which teaches nothing. The block is the point.
    let line = better.line();
    let is_idle = is_idle_four(&before, better.best);
    let is_block = |&point: &Point| {
        after.board().stone(point).is_none()
            && before.allows(point)
            && Reason::of(board, point, colour).is_block()
    };
    let block = if is_idle {
        let quiet = line.iter().copied().step_by(2).find(|&point| !is_four(board, point, colour));
        quiet.filter(is_block).or_else(|| {
            board.empty_points().filter(is_block).find(|&point| is_safe(&before, point))
        })
    } else {
        Some(better.best).filter(is_block)
    };
    let holds = !better.outlook.is_loss()
        || block.is_some() && !depth.sees(length(&before, colour.other(), &line));
    holds.then(|| match block {
        Some(best) if is_idle => {
            // What the four leads to says nothing of the block.
            let outlook = better.outlook.min(Outlook::Open { lead: 0 });
            Analysis { best, replies: Vec::new(), outlook, ..better.clone() }
        }
        _ => better.clone(),
    })
}

/// Whether a move leaves the opponent no open four and no double threat to make.
fn is_safe(game: &Game, point: Point) -> bool {
    let after = followed_by(game, &[point]);
    let (board, opponent) = (after.board(), game.to_move().other());
    let is_trap = |at| opponent == Colour::White && threats::traps(board, at);
    worst_threat(board, opponent) < Some(Threat::ThreeThree) && !board.empty_points().any(is_trap)
}

fn worst_threat(board: &Board, colour: Colour) -> Option<Threat> {
    board.empty_points().map(|at| board.threat(at, colour)).max()
}

/// Whether a move is a four that, once blocked, leaves the opponent all that they had.
pub(super) fn is_idle_four(game: &Game, point: Point) -> bool {
    let colour = game.to_move();
    if !is_four(game.board(), point, colour)
        || colour == Colour::White && threats::traps(game.board(), point)
    {
        return false;
    }
    let (four, worst) =
        (followed_by(game, &[point]), |game: &Game| worst_threat(game.board(), colour.other()));
    let block = four.board().winning_points(colour).next();
    block.is_some_and(|block| worst(&followed_by(&four, &[block])) >= worst(game))
}

fn is_four(board: &Board, point: Point, colour: Colour) -> bool {
    matches!(board.threat(point, colour), Threat::Four | Threat::FourThree)
}

/// The winner's moves in a line, less the blocks of fours that only put the end off.
pub(super) fn length(game: &Game, winner: Colour, line: &[Point]) -> u8 {
    let (mut board, mut moves) = (game.board().clone(), 0_u8);
    let colours = [game.to_move(), game.to_move().other()].into_iter().cycle();
    for (&point, colour) in line.iter().zip(colours) {
        let only_blocks = board.wins_at(point, winner.other()) && !board.wins_at(point, winner);
        moves = moves.saturating_add(u8::from(colour == winner && !only_blocks));
        if board.place(point, colour).is_err() {
            break;
        }
    }
    moves
}

/// The index of the move to learn from, once that can be told: the last of these colours' moves that
/// overlooked something within sight. In a game that they lost, another mistake will do.
pub(super) fn turning_point(
    review: &Review,
    remarks: &[Option<Remark>],
    colours: &[Colour],
) -> Option<usize> {
    let own = || {
        let known =
            remarks.iter().enumerate().rev().map_while(|(index, it)| Some((index, it.as_ref()?)));
        known.filter(|&(index, _)| colours.contains(&review.game().colour_after(index)))
    };
    let is_complete = review.progress().is_none();
    if let Some((index, _)) =
        own().find(|(_, it)| matches!(it.verdict, Verdict::Losing | Verdict::MissedWin))
    {
        return Some(index);
    }
    let has_lost = review.game().winning_colour().is_some_and(|winner| !colours.contains(&winner));
    // A search that ends on an idle four has often only pushed a loss out of its own sight.
    let lesson = |(index, remark): (usize, &Remark)| {
        let best = remark.better.as_ref().filter(|_| remark.verdict == Verdict::Mistake)?.best;
        let game = review.position(index);
        let is_block = Reason::of(game.board(), best, game.to_move()).is_block();
        (!is_idle_four(&game, best)).then_some((is_block, remark.outlook.is_loss(), index))
    };
    (is_complete && has_lost).then(|| own().filter_map(lesson).max())?.map(|(.., index)| index)
}
