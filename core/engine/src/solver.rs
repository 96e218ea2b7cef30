use gomoku_rules::{Board, Colour, Point};

use crate::budget::{Budget, ShouldStop};
use crate::position::Spot;
use crate::search::{self, Search, Until};

/// A forced win for `attacker`, who is to move: both sides' moves up to the five, against the
/// longest defence that was seen. The win is proved against every defence.
///
/// `None` says only that no win was found before `should_stop` said yes.
///
/// ```
/// use gomoku_rules::{Colour, Game, Settings};
///
/// let mut game = Game::new(Settings::default());
/// for word in "e7 a1 f7 a13 g5 m1 g6 m13".split(' ') {
///     game.play(word.parse()?)?;
/// }
/// let line = gomoku_engine::solve(game.board(), Colour::Black, &|nodes| nodes > 10_000);
/// assert_eq!(line.map(|line| line.len()), Some(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(board: &Board, attacker: Colour, should_stop: ShouldStop) -> Option<Vec<Point>> {
    let mut search = Search::new(board, Budget::new(should_stop));
    let win =
        search.best(attacker, Until::Decided).filter(|verdict| search::is_win(verdict.value))?;
    Some(search.play_out(attacker, win)?.into_iter().map(Spot::point).collect())
}
