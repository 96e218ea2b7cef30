//! What docs/engine.md promises of the rungs. `cargo train ladder` measures their steps.

use std::cell::Cell;

use gomoku_engine::{Computer, Level, Rung};
use gomoku_rules::{Action, Board, Colour, Opening, Point, Size};

use crate::{board, game, layout, points};

fn weak() -> impl Iterator<Item = Rung> {
    Rung::all().skip(1).take_while(|&rung| rung < Level::Medium.into())
}

fn reply(rung: Rung, seed: u64, board: &Board, last: &str) -> Point {
    Computer::at_rung(rung, seed)
        .reply(board, Colour::Black, last.parse().ok(), None, &|nodes| nodes > 5_000)
        .unwrap()
}

/// In how many of 200 games a rung answers on one of these points.
fn answers(rung: Rung, white: &str, last: &str, wanted: &str) -> usize {
    let (board, wanted) = (board("b12 c10 l2", white), points(wanted));
    (0..200).filter(|&seed| wanted.contains(&reply(rung, seed, &board, last))).count()
}

#[test]
fn the_levels_stand_on_it_in_order_and_each_step_is_60_to_80_percent() {
    assert!(Rung::all().filter_map(Rung::level).eq(Level::ALL.iter().copied()));
    assert!(
        Level::ALL
            .iter()
            .all(|&level| Computer::at_rung(level.into(), 1) == Computer::new(level, 1))
    );
    assert!(weak().count() >= 4 && Rung::from(Level::Master).above().is_none());
    for (rung, above) in Rung::all().zip(Rung::all().skip(1)) {
        assert!((70..=241).contains(&(above.rating() - rung.rating())), "{above:?}");
    }
}

#[test]
fn every_rung_makes_five_and_else_blocks_a_four() {
    for (rung, seed) in Rung::all().flat_map(|rung| (0..8).map(move |seed| (rung, seed))) {
        assert_eq!(reply(rung, seed, &board("a1 b2 d4 e5", "e7 f7 g7 h7"), "h7").to_string(), "c3");
        assert_eq!(reply(rung, seed, &board("b2 c2 d2", "e5 f6 h8 i9 m1"), "m1").to_string(), "g7");
    }
}

#[test]
fn a_weak_rung_misses_a_three_more_often_if_it_is_broken_slanting_or_far_off() {
    let rung = Rung::new(5).unwrap();
    let plain = answers(rung, "f7 g7 h7 a1", "h7", "d7 e7 i7 j7");
    for hidden in [
        answers(rung, "e7 g7 h7 a1", "h7", "d7 f7 i7"),
        answers(rung, "f6 g7 h8 a1", "h8", "d4 e5 i9 j10"),
        answers(rung, "f7 g7 h7 a1", "a1", "d7 e7 i7 j7"),
    ] {
        assert!(hidden > 20 && hidden < plain * 4 / 5, "{hidden} of {plain}");
    }
}

#[test]
fn no_weak_rung_always_falls_for_one_trick_or_always_sees_it() {
    for rung in weak() {
        let three = answers(rung, "e5 g7 h8", "h8", "d4 f6 i9");
        let fork = answers(rung, "e7 f7 g5 g6", "g6", "g7");
        assert!((1..200).contains(&three) && (1..200).contains(&fork), "{rung:?}: {three} {fork}");
    }
}

#[test]
fn one_slanting_line_with_a_gap_does_not_win_every_game() {
    for rung in weak() {
        let falls = |seed| {
            let mut game = game(Size::DEFAULT, Opening::Standard, "");
            for word in "g7 h8 e5 f6 i9 d4".split(' ') {
                if game.play(word.parse().unwrap()).is_ok()
                    && let Some(reply) = Computer::at_rung(rung, seed).act(&game, None, &|_| false)
                {
                    game.play(reply).unwrap();
                }
            }
            game.winning_colour() == Some(Colour::Black)
        };
        assert!((0..50).filter(|&seed| falls(seed)).count() < 45, "{rung:?}");
    }
}

#[test]
fn a_weak_rung_plays_near_the_stones() {
    for (rung, seed) in weak().zip(0..) {
        let mut game = layout(seed);
        game.play("white".parse().unwrap()).unwrap();
        while let Some(action @ Action::Place(point)) =
            Computer::at_rung(rung, seed).act(&game, None, &|_| false)
        {
            assert!(game.stones().any(|stone| stone.distance(point) <= 2));
            game.play(action).unwrap();
        }
    }
}

#[test]
fn no_rung_above_expert_weighs_a_swap_for_less_long_than_expert() {
    let game = game(Size::DEFAULT, Opening::Swap2, "g7 h8 j7");
    let nodes = |rung| {
        let seen = Cell::new(0);
        Computer::at_rung(rung, 1).act(&game, None, &|nodes| seen.replace(nodes) > 150_000);
        seen.get()
    };
    let expert = nodes(Level::Expert.into());
    for rung in Rung::all().filter(|&rung| rung > Level::Expert.into()) {
        assert!(expert > 100_000 && nodes(rung) >= expert, "{rung:?}");
    }
}
