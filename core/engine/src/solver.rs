use gomoku_rules::{Board, Colour, Point};

use crate::position::Spot;
use crate::search::Weights;
use crate::{ShouldStop, analyse, vcf};

/// Once a win by fours is in hand, this many nodes go on looking for a shorter one.
const SHORTENING_NODES: u64 = 20_000;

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
    // Its nodes are not the search's, so only a clock can stop it.
    let by_fours =
        vcf::solve(&mut Weights::shipped(board.rule()).position(board), attacker, &|_| {
            should_stop(0)
        });
    let by_fours = by_fours.map(|line| Vec::from_iter(line.into_iter().map(Spot::point)));
    let is_enough = |nodes| by_fours.is_some() && nodes >= SHORTENING_NODES || should_stop(nodes);
    let anywhere: Vec<Point> = board.empty_points().collect();
    // A line that ends on the defender's move could not be played out.
    let win = analyse(board, attacker, &anywhere, &is_enough)
        .filter(|found| found.outlook.is_win() && found.replies.len().is_multiple_of(2));
    win.map(|win| win.line()).into_iter().chain(by_fours).min_by_key(Vec::len)
}
