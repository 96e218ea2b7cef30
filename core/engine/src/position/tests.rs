use gomoku_rules::{Size, WinRule};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::*;
use crate::potential;

fn assert_matches(position: &Position, board: &Board) {
    let spots = |keep: &dyn Fn(Point) -> bool| {
        board.empty_points().filter(|&point| keep(point)).map(Spot::from).collect::<SpotSet>()
    };
    for colour in Colour::ALL {
        let mut totals = Totals::default();
        for point in board.empty_points() {
            let shapes = Direction::ALL.map(|way| position.shapes(point.into(), colour).on(way));
            assert_eq!(shapes, board.shapes(point, colour));
            let eval = position.eval_at(point.into(), colour);
            assert_eq!(eval.threat(), Threat::of(shapes));
            totals.add(&eval);
            if eval.is_four()
                && eval.threat() != Threat::Five
                && !position.totals(colour).has(Threat::Five)
            {
                let mut after = board.clone();
                after.place(point, colour).unwrap();
                let wins: SpotSet = position.wins_after(point.into(), colour).collect();
                assert_eq!(wins, after.winning_points(colour).map(Spot::from).collect());
            }
        }
        assert_eq!(position.totals(colour), totals);
        let is_four = |at| board.shapes(at, colour).iter().any(|&s| s >= Shape::Four);
        assert_eq!(position.fours(colour), spots(&is_four));
    }
    let is_near = |point| board.stones().any(|(stone, _)| stone.distance(point) <= 2);
    assert_eq!(position.candidates(), spots(&is_near));
    assert_eq!(
        position.key_for(Colour::Black),
        Position::new(board, potential::point_evals()).key_for(Colour::Black)
    );
}

#[test]
fn incremental_state_matches_the_rules_as_stones_come_and_go() {
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    for size in [Size::MIN, Size::DEFAULT, Size::MAX] {
        for &rule in WinRule::ALL {
            let mut order: Vec<_> = size.points().collect();
            order.shuffle(&mut rng);
            let mut board = Board::new(size, rule);
            let mut position = Position::new(&board, potential::point_evals());
            let mut earlier = Vec::new();
            for (stones, &point) in order.iter().enumerate() {
                earlier.push(board.clone());
                board.place(point, Colour::after(stones)).unwrap();
                position.place(point.into(), Colour::after(stones));
                assert_matches(&position, &board);
                assert_matches(&Position::new(&board, potential::point_evals()), &board);
            }
            while let Some(board) = earlier.pop() {
                position.undo();
                assert_matches(&position, &board);
            }
        }
    }
}
