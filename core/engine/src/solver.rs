use gomoku_rules::{Board, Colour, Point};

use crate::budget::ShouldStop;
use crate::position::Spot;
use crate::search::analyse;
use crate::tables::Tables;
use crate::vcf;

/// Once a win by fours is found, the search gets this many nodes to look for a shorter one.
const SHORTENING_NODES: u64 = 20_000;

/// Searches for a forced win for `attacker`, who is to move. Returns both sides' moves up to the
/// five, with the longest defence that the search saw. The win is proved against every defence.
///
/// `None` does not prove that there is no win. `should_stop` ends the search, but listing the moves
/// of a win that was found takes a few milliseconds more.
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
    let Some(by_fours) = win_by_fours(board, attacker, should_stop) else {
        return win_by_search(board, attacker, should_stop);
    };
    let stop_soon = |nodes| nodes >= SHORTENING_NODES || should_stop(nodes);
    match win_by_search(board, attacker, &stop_soon) {
        Some(by_search) if by_search.len() <= by_fours.len() => Some(by_search),
        _ => Some(by_fours),
    }
}

fn win_by_fours(board: &Board, attacker: Colour, should_stop: ShouldStop) -> Option<Vec<Point>> {
    let mut position = Tables::shipped(board.rule()).position(board);
    // The caller's node limit is meant for the main search. Passing 0 nodes here means that only a
    // time limit can stop this one.
    let line = vcf::solve(&mut position, attacker, &|_| should_stop(0))?;
    Some(line.into_iter().map(Spot::point).collect())
}

fn win_by_search(board: &Board, attacker: Colour, should_stop: ShouldStop) -> Option<Vec<Point>> {
    let anywhere: Vec<Point> = board.empty_points().collect();
    let analysis = analyse(board, attacker, &anywhere, should_stop)?;
    // A line that ends on the defender's move has not reached the five.
    let is_played_out = analysis.replies.len().is_multiple_of(2);
    if analysis.outlook.is_win() && is_played_out { Some(analysis.line()) } else { None }
}
