use gomoku_rules::{ShapeTable, Size};
use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::*;
use crate::tables::Tables;

fn position_of(board: &Board) -> Position {
    Tables::shipped(board.rule()).position(board)
}

fn assert_matches(position: &Position, board: &Board) {
    let spots = |keep: &dyn Fn(Point) -> bool| {
        board.empty_points().filter(|&point| keep(point)).map(Spot::from).collect::<SpotSet>()
    };
    for colour in Colour::ALL {
        let mut totals = Totals::default();
        for point in board.empty_points() {
            let shapes =
                Direction::ALL.map(|direction| position.shapes(point.into(), colour).on(direction));
            let table = ShapeTable::for_rule(board.rule().for_colour(colour));
            assert_eq!(
                shapes,
                Direction::ALL
                    .map(|direction| table.shape(board.neighbours(point, colour, direction)))
            );
            assert_eq!(position.allows(point.into(), colour), board.allows(point, colour));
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
        let is_four = |point| board.shapes(point, colour).iter().any(|&shape| shape >= Shape::Four);
        assert_eq!(position.fours(colour), spots(&is_four));
    }
    let is_near = |point| board.stones().any(|(stone, _)| stone.distance(point) <= 2);
    assert_eq!(position.candidates(), spots(&is_near));
    assert_eq!(position.key_for(Colour::Black), position_of(board).key_for(Colour::Black));
}

#[test]
fn incremental_state_matches_the_rules_as_stones_come_and_go() {
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    for size in [Size::MIN, Size::DEFAULT, Size::MAX] {
        for &rule in WinRule::ALL {
            let mut order: Vec<_> = size.points().collect();
            order.shuffle(&mut rng);
            let mut board = Board::new(size, rule);
            let mut position = position_of(&board);
            let mut earlier = Vec::new();
            for (stones, &point) in order.iter().enumerate() {
                earlier.push(board.clone());
                board.place(point, Colour::after(stones)).unwrap();
                position.place(point.into(), Colour::after(stones));
                assert_matches(&position, &board);
                assert_matches(&position_of(&board), &board);
            }
            while let Some(board) = earlier.pop() {
                position.undo();
                assert_matches(&position, &board);
            }
        }
    }
}

#[test]
fn forbidden_points_match_the_rules_where_black_crowds_the_board() {
    let rng = &mut rand_pcg::Pcg32::seed_from_u64(2);
    let mut forbidden = 0;
    for _ in 0..300 {
        let mut order = Vec::from_iter(Size::MIN.points());
        let mut board = Board::new(Size::MIN, WinRule::Renju);
        order.shuffle(rng);
        for (index, &point) in order[..28].iter().enumerate() {
            board.place(point, if index < 24 { Colour::Black } else { Colour::White }).unwrap();
        }
        let position = position_of(&board);
        let white = order[28];
        assert_matches(&position, &board);
        board.place(white, Colour::White).unwrap();
        for point in
            board.empty_points().filter(|&point| !position.wins_at(point.into(), Colour::Black))
        {
            let is_forbidden = position.is_forbidden(point.into(), Some(white.into()));
            assert_eq!(is_forbidden, board.foul(point).is_some());
            forbidden += usize::from(is_forbidden);
        }
    }
    assert!(forbidden > 500, "{forbidden}");
}
