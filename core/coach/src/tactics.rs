//! What can be told of a move or a line from the board alone, with no search.

use gomoku_engine::Outlook;
use gomoku_rules::{Board, Colour, Game, Point, Threat};

use crate::position::followed_by;
use crate::threats;

/// Whether a move leaves the opponent no open four, no double threat and no trap to make.
pub(crate) fn is_safe(game: &Game, point: Point) -> bool {
    let opponent = game.to_move().other();
    let after = followed_by(game, &[point]);
    if strongest_threat(after.board(), opponent) >= Some(Threat::ThreeThree) {
        return false;
    }
    opponent == Colour::Black || !threats::has_trap(after.board())
}

/// Whether a move is a four that only delays: once it is blocked, the opponent has as strong a
/// threat to make as before.
pub(crate) fn is_delaying_four(game: &Game, point: Point) -> bool {
    let colour = game.to_move();
    if !threats::makes_simple_four(game.board(), point, colour) {
        return false;
    }
    if colour == Colour::White && threats::traps(game.board(), point) {
        return false;
    }
    let after_four = followed_by(game, &[point]);
    let Some(block) = after_four.board().winning_points(colour).next() else { return false };
    let after_block = followed_by(&after_four, &[block]);
    let opponent = colour.other();
    strongest_threat(after_block.board(), opponent) >= strongest_threat(game.board(), opponent)
}

/// The most that one more stone of `colour` can make, unless the board is full.
fn strongest_threat(board: &Board, colour: Colour) -> Option<Threat> {
    board.empty_points().map(|point| board.threat(point, colour)).max()
}

/// How many moves the winner has to find in a line. Blocking the loser's fours takes no foresight,
/// so those moves are not counted.
pub(crate) fn win_length(game: &Game, winner: Colour, line: &[Point]) -> u8 {
    let mut board = game.board().clone();
    let mut colour = game.to_move();
    let mut moves = 0_u8;
    for &point in line {
        let only_blocks = board.wins_at(point, winner.other()) && !board.wins_at(point, winner);
        if colour == winner && !only_blocks {
            moves = moves.saturating_add(1);
        }
        if board.place(point, colour).is_err() {
            break;
        }
        colour = colour.other();
    }
    moves
}

/// A move's outlook, with a loss counted as [`win_length`] counts it. `after` is the position after
/// the move, and `replies` is the best play from there.
pub(crate) fn recount_loss(outlook: Outlook, after: &Game, replies: &[Point]) -> Outlook {
    if !outlook.is_loss() {
        return outlook;
    }
    Outlook::Loses { moves: win_length(after, after.to_move(), replies) }
}
