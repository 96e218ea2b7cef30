use gomoku_rules::{Action, Board, Colour, Game, Point};

/// A copy of the game with these stones added. It stops at the first that a record could not hold.
pub fn followed_by(game: &Game, stones: &[Point]) -> Game {
    let mut game = game.clone();
    for &point in stones {
        if game.play_recorded(Action::Place(point)).is_err() {
            break;
        }
    }
    game
}

/// A copy of the board with one more stone, unless the point is taken or off the board.
pub(crate) fn with_stone(board: &Board, point: Point, colour: Colour) -> Option<Board> {
    let mut after = board.clone();
    after.place(point, colour).ok()?;
    Some(after)
}
