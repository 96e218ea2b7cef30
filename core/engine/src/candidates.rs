use std::cmp::Reverse;

use gomoku_rules::{Board, Colour, Point};
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::position::{CANDIDATE_REACH, Position, Spot};
use crate::potential;
use crate::variety::{self, Handicaps};

/// Medium's and Hard's candidates, the best-scoring first after their handicaps, with the position
/// that scored them.
pub(crate) fn ranked(
    board: &Board,
    colour: Colour,
    legal: &[Point],
    rng: &mut Pcg32,
) -> (Position, Vec<Spot>) {
    let position = potential::position(board);
    let mut spots = shuffled(board, legal, CANDIDATE_REACH, rng);
    let top = spots.iter().map(|&spot| potential::rank(&position, spot, colour)).max();
    let handicaps = Handicaps::draw(board, variety::for_medium(top.unwrap_or(0)), rng);
    spots.sort_by_key(|&spot| {
        Reverse(potential::rank(&position, spot, colour) - handicaps.of(spot))
    });
    (position, spots)
}

/// The points of [`near_stones`], in an order that a stable sort leaves to decide between equals.
pub(crate) fn shuffled(board: &Board, legal: &[Point], reach: u8, rng: &mut Pcg32) -> Vec<Spot> {
    let mut spots: Vec<Spot> =
        near_stones(board, legal, reach).into_iter().map(Spot::from).collect();
    spots.shuffle(rng);
    spots
}

/// The legal points within `reach` of a stone or, if there are none, the nearest legal points.
pub(crate) fn near_stones(board: &Board, legal: &[Point], reach: u8) -> Vec<Point> {
    let stones: Vec<Point> = board.stones().map(|(point, _)| point).collect();
    let distance = |point: Point| stones.iter().map(|stone| stone.distance(point)).min();
    let legal: Vec<(Point, u8)> =
        legal.iter().filter_map(|&point| Some((point, distance(point)?))).collect();
    let nearest = legal.iter().map(|&(_, distance)| distance).min().unwrap_or(0);
    let within = |(point, distance)| (distance <= reach.max(nearest)).then_some(point);
    legal.into_iter().filter_map(within).collect()
}
