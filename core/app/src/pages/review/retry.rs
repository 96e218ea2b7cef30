//! Where a new game starts, when the user plays on from a review.

use gomoku_coach::Depth;
use gomoku_engine::Outlook;
use gomoku_rules::{Colour, Game};

use super::open_review::OpenReview;

/// The position that the user is looking at or, if they would be lost there, the last one in which
/// it was their move and they were not.
pub(super) fn retry_position(open: &OpenReview) -> Game {
    let start = if takes_back_last_stone(open) { open.stones - 1 } else { open.stones };
    let player = open.user().unwrap_or(open.game.game.colour_after(start));
    let outlooks = open.review.outlooks();
    for stones in (0..=start).rev() {
        let position = open.review.position(stones);
        let may_start_here = position.to_move() == player || stones == start;
        if may_start_here && !is_lost(&position, outlooks[stones], player, open.depth) {
            return position;
        }
    }
    open.review.position(start)
}

/// Whether the last stone was the player's own fault, or ended the game.
fn takes_back_last_stone(open: &OpenReview) -> bool {
    if open.turning_point.is_some() || open.line.is_some() {
        return true;
    }
    if open.review.position(open.stones).outcome().is_some() {
        return true;
    }
    if open.better().is_none() {
        return false;
    }
    let mover = open.game.game.colour_after(open.stones - 1);
    open.user().is_none_or(|user| user == mover)
}

/// Whether the player would lose soon enough to see it coming. `outlook` is for the side to move.
fn is_lost(position: &Game, outlook: Option<Outlook>, player: Colour, depth: Depth) -> bool {
    let own_fives = position.board().winning_points(player).count();
    let opponents_fives = position.board().winning_points(player.other()).count();
    if position.to_move() == player {
        match outlook {
            Some(Outlook::Loses { moves }) => depth.sees(moves),
            // The review may not have come this far, but two fives can't both be blocked.
            _ => opponents_fives >= 2 && own_fives == 0,
        }
    } else {
        opponents_fives > 0 || matches!(outlook, Some(Outlook::Wins { moves }) if depth.sees(moves))
    }
}
