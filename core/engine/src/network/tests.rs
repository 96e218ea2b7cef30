use fearless_simd::Level as SimdLevel;
use gomoku_rules::{Board, Colour, Point, Size, WinRule};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::{Network, Weights};
use crate::position::{Position, Spot};
use crate::tables::Tables;

fn board(size: Size, stones: impl IntoIterator<Item = (Point, Colour)>) -> Board {
    let mut board = Board::new(size, WinRule::ExactFive);
    for (point, colour) in stones {
        board.place(point, colour).unwrap();
    }
    board
}

fn start(board: &Board) -> (Network, Position) {
    let position = Tables::shipped(board.rule()).position(board);
    (Network::new(Weights::shipped(), board, SimdLevel::new()), position)
}

fn judge(network: &mut Network, position: &Position, colour: Colour) -> (i32, Vec<i32>) {
    let mut scores = Vec::new();
    network.score(position, colour, 0, position.empty(), |_, score| scores.push(score));
    (network.value(position, colour, 0), scores)
}

#[test]
fn however_stones_come_and_go_it_judges_as_if_it_had_started_from_them() {
    let rng = &mut Pcg32::seed_from_u64(1);
    for size in [Size::DEFAULT, Size::TOURNAMENT] {
        let (mut network, mut position) = start(&board(size, []));
        for _ in 0..300 {
            for _ in 0..rng.random_range(0..4) {
                position.undo();
            }
            for _ in 0..rng.random_range(0..5) {
                let spot = *Vec::from_iter(position.empty()).choose(rng).unwrap();
                position.place(spot, *Colour::ALL.choose(rng).unwrap());
            }
            let stones = position.placed().map(|(spot, colour)| (spot.point(), colour));
            let (mut fresh, at_rest) = start(&board(size, stones));
            let colour = Colour::ALL[rng.random_range(0..2)];
            let seen = judge(&mut network, &position, colour);
            assert_eq!(network.accumulator.blocks(), fresh.accumulator.blocks());
            let mut replayed = start(&board(size, [])).0;
            assert_eq!(seen, judge(&mut replayed, &position, colour));
            assert_eq!(seen.0, fresh.value(&at_rest, colour, 0));
        }
    }
}

#[test]
fn a_position_is_worth_the_same_mirrored_or_with_its_colours_changed() {
    let points =
        "g7 h8 h6 f8 g8 g9 i7 h7 f6 b2".split(' ').map(|word| word.parse::<Point>().unwrap());
    for size in [Size::DEFAULT, Size::TOURNAMENT] {
        let value = |turn: &dyn Fn(Point) -> Point, first: usize| {
            let stones = points.clone().map(turn).zip((first..).map(Colour::after));
            let (mut network, position) = start(&board(size, stones));
            network.value(&position, Colour::after(first), 0)
        };
        let usual = value(&|point| point, 0);
        assert_eq!(usual, value(&|point| point, 1));
        for symmetry in 0..Size::SYMMETRIES {
            assert_eq!(usual, value(&|point| size.images(point)[symmetry], 0));
        }
    }
}

#[test]
fn its_first_choice_stops_a_three_three() {
    let black = ["e7", "f7", "g5", "g6"].map(|word| (word.parse().unwrap(), Colour::Black));
    let white = ["a1", "a13", "m1", "m13"].map(|word| (word.parse().unwrap(), Colour::White));
    let (mut network, position) = start(&board(Size::DEFAULT, [black, white].concat()));
    let scores = judge(&mut network, &position, Colour::White).1;
    let best = position.empty().into_iter().zip(scores).max_by_key(|&(_, score)| score).unwrap().0;
    assert_eq!(Spot::point(best).to_string(), "g7");
}
