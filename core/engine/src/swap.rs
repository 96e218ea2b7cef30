//! Both seats of Swap and Swap2: laying out an even position, and choosing a side of one.

use gomoku_rules::{Board, Choice, Colour, Point};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use crate::budget::Budget;
use crate::position::Position;
use crate::{Level, candidates, master, potential};

/// What having the move is worth, in potential: Hard's games against itself, from random openings
/// of three and five stones, are even when Black is this far ahead with White to move.
const TEMPO: i32 = 85;
/// A lead this small is no reason to prefer a colour: in potential, and by search.
const EVEN: i32 = 8;
const EVEN_BY_SEARCH: i32 = 40;
/// How near the centre, or another stone, each stone of a layout goes.
const SPREAD: u8 = 3;
/// A layout's stone is one of this many that leave the potentials most even.
const VARIETY: usize = 6;
/// A search picks a layout's last stone from this many.
const SEARCHED: usize = 24;

/// How far `to_move` is ahead.
fn lead(position: &Position, to_move: Colour) -> i32 {
    potential::lead(position, to_move) + TEMPO
}

pub(crate) fn lay_out(
    level: Level,
    board: &Board,
    colour: Colour,
    rng: &mut Pcg32,
    budget: Budget,
) -> Option<Point> {
    let empty = Vec::from_iter(board.empty_points());
    let mut points = match board.stone_count() {
        0 => {
            let centre = board.size().centre();
            empty.into_iter().filter(|point| point.distance(centre) <= SPREAD).collect()
        }
        1 => candidates::near_stones(board, &empty, 1),
        _ => candidates::near_stones(board, &empty, SPREAD),
    };
    if board.stone_count() >= 2 {
        let mut position = potential::position(board);
        points.shuffle(rng);
        points.sort_by_cached_key(|&point| {
            position.place(point.into(), colour);
            let imbalance = lead(&position, colour.other()).abs();
            position.undo();
            imbalance
        });
        // Each layout ends with a black stone.
        if matches!(level, Level::Expert | Level::Master) && colour == Colour::Black {
            points.truncate(SEARCHED);
            return master::most_even(board, colour, points, budget);
        }
        points.truncate(VARIETY);
    }
    points.choose(rng).copied()
}

pub(crate) fn choose(
    level: Level,
    board: &Board,
    choices: &[Choice],
    rng: &mut Pcg32,
    budget: Budget,
) -> Option<Choice> {
    let (white_lead, even) = match level {
        Level::Easy => return choices.choose(rng).copied(),
        Level::Medium | Level::Hard => (lead(&potential::position(board), Colour::White), EVEN),
        Level::Expert | Level::Master => {
            (master::lead(board, Colour::White, budget), EVEN_BY_SEARCH)
        }
    };
    Some(match white_lead {
        _ if white_lead.abs() <= even && choices.contains(&Choice::AddTwo) => Choice::AddTwo,
        0.. => Choice::Take(Colour::White),
        _ => Choice::Take(Colour::Black),
    })
}
