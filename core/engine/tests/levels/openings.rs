use std::collections::BTreeSet;

use gomoku_engine::Level;
use gomoku_rules::{Action, Game, Opening, Settings, Size, WinRule};

use crate::{act, game, layout_by, points};

#[test]
fn every_level_plays_both_seats_of_every_opening_on_every_size() {
    for (seed, lines) in (9..=20).enumerate() {
        for opening in Opening::ALL {
            let rule = WinRule::ALL[seed / 2 % 2];
            let Ok(settings) = Settings::new(Size::new(lines).unwrap(), rule, opening) else {
                continue;
            };
            for &level in Level::ALL {
                let mut game = Game::new(settings);
                while game.board().stone_count() < 7 {
                    game.play(act(level, seed as u64, &game)).unwrap();
                }
            }
        }
    }
}

#[test]
fn with_no_legal_neighbour_the_third_stone_goes_on_a_nearest_legal_point() {
    let game = game(Size::DEFAULT, Opening::LongPro, "g7 h7");
    let nearest = points("k4 k5 k6 k7 k8 k9 k10");
    for &level in Level::ALL {
        for seed in 0..10 {
            assert!(matches!(act(level, seed, &game), Action::Place(at) if nearest.contains(&at)));
        }
    }
}

#[test]
fn from_medium_up_it_takes_the_better_colour() {
    for (opening, moves, choice) in [
        (Opening::Swap, "g7 a1 h7", "black"),
        (Opening::Swap, "a1 g7 m13", "white"),
        (Opening::Swap2, "g7 a1 h7", "black"),
        (Opening::Swap2, "a1 g7 m13", "white"),
        (Opening::Swap2, "g7 a1 h7 add a13 i7", "black"),
        (Opening::Swap2, "a1 g7 m13 add h7 a13", "white"),
    ] {
        for &level in &Level::ALL[1..] {
            let game = game(Size::DEFAULT, opening, moves);
            assert_eq!(act(level, 1, &game), choice.parse().unwrap(), "{moves}");
        }
    }
}

#[test]
fn layouts_vary() {
    for level in [Level::Medium, Level::Expert] {
        let stones = |seed| layout_by(level, seed).stones().collect();
        assert!((0..50).map(stones).collect::<BTreeSet<Vec<_>>>().len() > 45);
    }
}
