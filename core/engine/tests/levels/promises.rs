//! What docs/engine.md promises of each level. Black is to move throughout.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use gomoku_engine::Computer;
use gomoku_engine::Level::{self, Easy, Expert, Hard, Master, Medium};
use gomoku_rules::{Action, Board, Colour, Opening, Point, Size, Threat};

use crate::{act, board, game, layout, limit, points};

fn place(level: Level, seed: u64, board: &Board) -> Point {
    Computer::new(level, seed).reply(board, Colour::Black, None, None, &limit(level)).unwrap()
}

/// Every point that a level picks, over several seeds.
fn picks(level: Level, black: &str, white: &str) -> BTreeSet<Point> {
    (0..12).map(|seed| place(level, seed, &board(black, white))).collect()
}

#[test]
fn every_level_starts_on_the_centre_makes_five_and_else_blocks() {
    for &level in Level::ALL {
        assert_eq!(picks(level, "", ""), points("g7"));
        assert_eq!(picks(level, "a1 b1 c1 d1", "e7 f7 g7 h7"), points("e1"));
        assert_eq!(picks(level, "b2 c2 d2", "e7 f7 h7 i7"), points("g7"));
        assert_eq!(picks(level, "b2 c2 d2", "e7 f7 g7 h7"), points("d7 i7"));
    }
}

#[test]
fn no_level_takes_six_for_a_win_or_a_threat() {
    for &level in Level::ALL {
        assert_eq!(picks(level, "c7 d7 e7 g7 h7", "a1 b1 c1 d1"), points("e1"));
    }
    for level in [Medium, Hard] {
        assert!(picks(level, "e2 f2 g2", "c7 d7 e7 g7 h7").is_subset(&points("d2 h2")));
    }
}

#[test]
fn easy_picks_each_neighbour_equally_often() {
    // Some of these points touch three stones, and some one.
    let board = board("a1", "f7 g7 h7");
    let mut counts = BTreeMap::new();
    (0..6_000).for_each(|seed| *counts.entry(place(Easy, seed, &board)).or_insert(0) += 1);
    let neighbours = points("a2 b1 b2 e6 e7 e8 f6 f8 g6 g8 h6 h8 i6 i7 i8");
    assert!(counts.keys().eq(&neighbours));
    assert!(counts.values().all(|count| (330..470).contains(count)), "{counts:?}");
}

#[test]
fn from_medium_up_it_takes_an_open_or_double_four_before_anything_else() {
    for level in [Medium, Hard, Expert, Master] {
        assert_eq!(picks(level, "e7 f7 h7", "b2 c2 d2"), points("g7"));
        assert_eq!(picks(level, "d7 f7 h7 j7", "b2 c2 d2"), points("g7"));
        assert_eq!(picks(level, "d7 e7 f7 g4 g5 g6", "c7 g3 b11 c11 d11"), points("g7"));
    }
}

#[test]
fn medium_and_hard_take_a_four_three_before_blocking_a_three() {
    for level in [Medium, Hard] {
        assert_eq!(picks(level, "d7 e7 f7 g5 g6", "c7 b11 c11 d11"), points("g7"));
    }
}

#[test]
fn only_hard_sees_that_a_four_three_loses() {
    let (black, white) = ("d7 e7 f7 g5 g6", "c7 h8 h9 h10");
    assert_eq!(picks(Medium, black, white), points("g7"));
    assert!(picks(Hard, black, white).is_subset(&points("h7 h11")));
}

#[test]
fn from_medium_up_it_stops_open_threes() {
    for level in [Medium, Hard, Expert, Master] {
        assert!(picks(level, "a1 m1", "e7 f7 h7").is_subset(&points("d7 g7 i7")));
        assert!(picks(level, "d7 m1", "f7 g7 h7").is_subset(&points("e7 i7 j7")));
        // d7 is White's best point, but it leaves i7. Only e7 stops both threats.
        assert_eq!(picks(level, "d2 a13 m13 m1", "f7 g7 h7 d3 d4 d5"), points("e7"));
        // Its own three-three would be too slow.
        assert!(picks(level, "c2 d2 e3 e4", "f10 g10 h10").is_subset(&points("e10 i10")));
    }
}

#[test]
fn variety_never_makes_medium_pass_over_an_open_three_for_an_idle_move() {
    let board = board("f7 g7", "a1 m13");
    let open_threes = points("d7 e7 h7 i7");
    let pairs_of_open_twos = points("f6 g6 f8 g8");
    for seed in 0..200 {
        let point = place(Medium, seed, &board);
        assert!(open_threes.contains(&point) || pairs_of_open_twos.contains(&point), "{point}");
    }
}

#[test]
fn hard_leaves_no_double_threat_standing() {
    for (black, white) in [("a1 m1 a13", "e7 f7 g5 g6"), ("c7 m1 a13", "d7 e7 f7 g5 g6")] {
        for pick in picks(Hard, black, white) {
            let board = board(&format!("{black} {pick}"), white);
            let worst = board.empty_points().map(|at| board.threat(at, Colour::White)).max();
            assert!(worst < Some(Threat::ThreeThree), "{pick} leaves {worst:?}");
        }
    }
}

#[test]
fn equal_moves_vary_with_the_seed() {
    for &level in Level::ALL {
        let picked = picks(level, "", "g7");
        assert!(picked.len() > 1);
        assert_eq!(picked, picks(level, "", "g7"));
    }
}

#[test]
fn a_line_that_was_learnt_by_heart_seldom_wins_again() {
    // Without the opening's handicaps, the first wins every game. With smaller ones, the others
    // win too often.
    for (level, line) in [
        (Hard, "g7 h8 g8 g9 i8 j7 j8 j6 j5 j4"),
        (Hard, "g7 f6 f7 e7 f5 f4 g4 h4 e4 i4"),
        (Medium, "g7 h8 g9 f9 e9 f8 f10 f11 f12"),
    ] {
        let line = Vec::from_iter(line.split(' ').map(|word| word.parse::<Point>().unwrap()));
        // A player turns the line to fit the first reply, so a seed counts if any turn of it wins.
        let falls =
            |seed| (0..Size::SYMMETRIES).any(|symmetry| wins_against(level, seed, &line, symmetry));
        let losses = (0..30).filter(|&seed| falls(seed)).count();
        assert!(losses <= 6, "{level:?} loses {losses} of 30");
    }
}

fn wins_against(level: Level, seed: u64, line: &[Point], symmetry: usize) -> bool {
    let mut game = game(Size::DEFAULT, Opening::Standard, "");
    for &learnt in line {
        let five = game.board().winning_points(Colour::Black).next();
        let point = five.unwrap_or(Size::DEFAULT.images(learnt)[symmetry]);
        if game.play(Action::Place(point)).is_err() || game.outcome().is_some() {
            break;
        }
        game.play(act(level, seed, &game)).unwrap();
    }
    game.winning_colour() == Some(Colour::Black)
}

#[test]
fn the_first_replies_differ_by_more_than_a_mirror_image() {
    for level in [Medium, Hard, Expert, Master] {
        let mut openings = BTreeMap::new();
        for seed in 0..20 {
            let mut game = game(Size::DEFAULT, Opening::Standard, "g7");
            for seed in [seed, 0, seed] {
                game.play(act(level, seed, &game)).unwrap();
            }
            let turned = |symmetry: usize| {
                Vec::from_iter(game.stones().map(|stone| Size::DEFAULT.images(stone)[symmetry]))
            };
            *openings.entry((0..Size::SYMMETRIES).map(turned).min()).or_insert(0) += 1;
        }
        assert!(openings.values().all(|&count| count <= 8), "{level:?}: {openings:?}");
    }
}

#[test]
fn a_stopped_search_ends_early_with_a_legal_move() {
    let board = board("c3 g7 k11", "c11 h8 k3");
    let nodes_searched = |limit: u64| {
        let seen = Cell::new(0);
        let should_stop = |nodes| {
            seen.set(nodes);
            nodes >= limit
        };
        let point =
            Computer::new(Hard, 1).reply(&board, Colour::Black, None, None, &should_stop).unwrap();
        assert_eq!(board.stone(point), None);
        seen.get()
    };
    assert!(nodes_searched(u64::MAX) > 20_000);
    assert!(nodes_searched(0) < 1_000);
}

#[test]
fn the_moves_of_easy_medium_and_hard_are_pinned() {
    // If these change, a seed gives users another game, and the ladder must be measured again.
    let fingerprint = |level| {
        let mut sum = 0_u32;
        for seed in 0..4 {
            let mut game = layout(seed);
            game.play("white".parse().unwrap()).unwrap();
            while game.outcome().is_none() {
                game.play(act(level, seed, &game)).unwrap();
            }
            for point in game.stones() {
                sum = sum.wrapping_mul(401) ^ (u32::from(point.row) * 20 + u32::from(point.column));
            }
        }
        sum
    };
    assert_eq!([Easy, Medium, Hard].map(fingerprint), [2157640093, 568728181, 2797166732]);
}
