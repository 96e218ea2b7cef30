//! What the coach knows. It has no sentences, and it asks for a search rather than run one.

mod attempt;
pub(crate) mod guide;
mod hint;
mod progress;
mod puzzle;
#[cfg(test)]
mod puzzle_tests;
mod question;
mod reason;
mod review;
pub(crate) mod threats;

pub(crate) use attempt::{Attempt, Stage};
pub(crate) use hint::Hint;
pub(crate) use progress::Progress;
pub(crate) use puzzle::{Goal, Puzzle, Set};
pub(crate) use question::Question;
pub(crate) use reason::Reason;
pub(crate) use review::{Remark, Review, Verdict};

use gomoku_rules::{Action, Colour, Game, Point};

/// The colour of the next stone.
pub(crate) fn to_move(game: &Game) -> Colour {
    Colour::after(game.board().stone_count())
}

/// A copy of the game with these stones added, as far as they are legal.
pub(crate) fn followed_by(game: &Game, stones: &[Point]) -> Game {
    let mut game = game.clone();
    let _ = stones.iter().try_for_each(|&point| game.play(Action::Place(point)));
    game
}
