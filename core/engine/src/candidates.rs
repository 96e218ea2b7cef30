//! The points that a computer considers playing.

use std::cmp::Reverse;

use gomoku_rules::{Board, Colour, Point};
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::position::{CANDIDATE_REACH, Position, Spot};
use crate::potential;
use crate::variety::{self, Handicaps};

/// Returns the points that Medium and Hard consider, best first, and the position built to score
/// them. They are sorted by score minus a random handicap that varies the opening.
pub(crate) fn ranked(
    board: &Board,
    colour: Colour,
    legal: &[Point],
    rng: &mut Pcg32,
) -> (Position, Vec<Spot>) {
    let position = potential::position(board);
    let mut spots = shuffled(board, legal, CANDIDATE_REACH, rng);
    let top_score = spots.iter().map(|&spot| potential::rank(&position, spot, colour)).max();
    let handicaps = Handicaps::draw(board, variety::for_medium(top_score.unwrap_or(0)), rng);
    spots.sort_by_key(|&spot| {
        Reverse(potential::rank(&position, spot, colour) - handicaps.of(spot))
    });
    (position, spots)
}

/// The points of [`near_stones`], in random order. A stable sort then breaks ties at random.
pub(crate) fn shuffled(board: &Board, legal: &[Point], reach: u8, rng: &mut Pcg32) -> Vec<Spot> {
    let mut spots: Vec<Spot> =
        near_stones(board, legal, reach).into_iter().map(Spot::from).collect();
    spots.shuffle(rng);
    spots
}

/// The legal points within `reach` of a stone or, if there are none, the nearest legal points.
pub(crate) fn near_stones(board: &Board, legal: &[Point], reach: u8) -> Vec<Point> {
    let stones: Vec<Point> = board.stones().map(|(point, _)| point).collect();
    let mut distances = Vec::new();
    for &point in legal {
        if let Some(distance) = stones.iter().map(|stone| stone.distance(point)).min() {
            distances.push((point, distance));
        }
    }
    let nearest = distances.iter().map(|&(_, distance)| distance).min().unwrap_or(0);
    distances.retain(|&(_, distance)| distance <= reach.max(nearest));
    distances.into_iter().map(|(point, _)| point).collect()
}
