use gomoku_rules::{Action, Game, Point};

/// A copy of the game with these stones added. It stops at the first that a record could not hold.
pub(crate) fn followed_by(game: &Game, stones: &[Point]) -> Game {
    let mut game = game.clone();
    for &point in stones {
        if game.play_recorded(Action::Place(point)).is_err() {
            break;
        }
    }
    game
}
