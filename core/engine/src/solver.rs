use gomoku_rules::{Board, Colour, Point};

use crate::{ShouldStop, analyse};

/// A forced win for `attacker`, who is to move: both sides' moves up to the five, against the
/// longest defence that was seen. The win is proved against every defence.
///
/// `None` says only that no win was found and played out. `should_stop` ends the search for one;
/// playing it out takes some milliseconds more.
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
    let anywhere: Vec<Point> = board.empty_points().collect();
    let win =
        analyse(board, attacker, &anywhere, should_stop).filter(|found| found.outlook.is_win())?;
    // A line that ends on the defender's move could not be played out.
    win.replies.len().is_multiple_of(2).then(|| win.line())
}
