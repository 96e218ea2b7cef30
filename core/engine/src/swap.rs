//! The computer's play in Swap and Swap2 openings: placing balanced opening stones, and choosing a
//! colour.

use gomoku_rules::{Board, Choice, Colour, Point};
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use crate::budget::Budget;
use crate::level::Level;
use crate::position::Position;
use crate::{candidates, master, potential};

/// The value of being the player to move, in the units of [`potential::lead`]. Hard's games against
/// itself, from random openings of three and five stones, are even when Black is this far ahead
/// with White to move.
const TEMPO: i32 = 85;
/// Medium and Hard treat a position as balanced if the lead, in potential, is at most this.
const EVEN_BY_POTENTIAL: i32 = 8;
/// Expert and Master treat a position as balanced if the search's value is within this of zero.
const EVEN_BY_SEARCH: i32 = 40;
/// The furthest that an opening stone is placed from another stone or, if it is the first, from the
/// centre.
const SPREAD: u8 = 3;
/// An opening stone is chosen at random from this many of the most balanced points.
const RANDOM_CANDIDATES: usize = 6;
/// For the last opening stone, Expert and Master search this many of the most balanced points.
const SEARCHED_CANDIDATES: usize = 24;

/// How far `to_move` is ahead.
fn lead(position: &Position, to_move: Colour) -> i32 {
    potential::lead(position, to_move) + TEMPO
}

/// Chooses the next stone of a Swap opening, aiming to leave neither colour ahead.
pub(crate) fn lay_out(
    level: Level,
    board: &Board,
    colour: Colour,
    rng: &mut Pcg32,
    budget: Budget,
) -> Option<Point> {
    let mut empty = Vec::from_iter(board.empty_points());
    if board.stone_count() == 0 {
        empty.retain(|point| point.distance(board.size().centre()) <= SPREAD);
        return empty.choose(rng).copied();
    }
    if board.stone_count() == 1 {
        return candidates::near_stones(board, &empty, 1).choose(rng).copied();
    }

    let mut points = candidates::near_stones(board, &empty, SPREAD);
    let mut position = potential::position(board);
    points.shuffle(rng);
    points.sort_by_cached_key(|&point| {
        position.place(point.into(), colour);
        let imbalance = lead(&position, colour.other()).abs();
        position.undo();
        imbalance
    });
    // The choice of colour follows the third or the fifth stone, and both of those are black.
    let is_last_stone = colour == Colour::Black;
    if is_last_stone && matches!(level, Level::Expert | Level::Master) {
        points.truncate(SEARCHED_CANDIDATES);
        return master::most_even(board, colour, points, budget);
    }
    points.truncate(RANDOM_CANDIDATES);
    points.choose(rng).copied()
}

/// Makes the choice in a Swap opening: takes the colour that is ahead or, in a balanced position,
/// adds two stones if that is allowed. Easy chooses at random.
pub(crate) fn choose(
    level: Level,
    board: &Board,
    choices: &[Choice],
    rng: &mut Pcg32,
    budget: Budget,
) -> Option<Choice> {
    let (white_lead, even) = match level {
        Level::Easy => return choices.choose(rng).copied(),
        Level::Medium | Level::Hard => {
            (lead(&potential::position(board), Colour::White), EVEN_BY_POTENTIAL)
        }
        Level::Expert | Level::Master => {
            (master::lead(board, Colour::White, budget), EVEN_BY_SEARCH)
        }
    };
    if white_lead.abs() <= even && choices.contains(&Choice::AddTwo) {
        Some(Choice::AddTwo)
    } else if white_lead >= 0 {
        Some(Choice::Take(Colour::White))
    } else {
        Some(Choice::Take(Colour::Black))
    }
}
