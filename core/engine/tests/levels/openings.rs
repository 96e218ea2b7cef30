use std::collections::BTreeSet;

use gomoku_engine::{Computer, Level, analyse};
use gomoku_rules::{Action, Colour, Game, Opening, Settings, Size, WinRule};

use crate::{act, game, layout, points};

#[test]
fn every_level_plays_both_seats_of_every_opening_on_every_size() {
    for (seed, lines) in (9..=20).enumerate() {
        for &opening in Opening::ALL {
            let rule = WinRule::ALL[seed / 2 % 2];
            let Ok(settings) = Settings::new(Size::new(lines).unwrap(), rule, opening) else {
                continue;
            };
            for &level in Level::ALL {
                let mut game = Game::new(settings);
                while game.board().stone_count() < 7 {
                    let action =
                        Computer::new(level, seed as u64).act(&game, None, &|nodes| nodes > 5_000);
                    game.play(action.unwrap()).unwrap();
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
    let layouts: BTreeSet<Vec<_>> = (0..50).map(|seed| layout(seed).stones().collect()).collect();
    assert!(layouts.len() > 45);
}

#[test]
fn layouts_by_search_vary_and_are_near_even() {
    for level in [Level::Expert, Level::Master] {
        let lay_out = |seed, max_nodes| {
            let mut game = game(Size::DEFAULT, Opening::Swap, "");
            while game.board().stone_count() < 3 {
                let action =
                    Computer::new(level, seed).act(&game, None, &|nodes| nodes >= max_nodes);
                game.play(action.unwrap()).unwrap();
            }
            game
        };
        let (mut imbalance, mut changed_by_search, mut layouts) = (0, 0, BTreeSet::new());
        for seed in 0..6 {
            let game = lay_out(seed, 300_000);
            let anywhere: Vec<_> = game.board().empty_points().collect();
            let judged = analyse(game.board(), Colour::White, &anywhere, &|nodes| nodes > 100_000);
            imbalance += i32::from(judged.unwrap().outlook.lead()).abs();
            changed_by_search += usize::from(game != lay_out(seed, 0));
            layouts.insert(game.stones().collect::<Vec<_>>());
        }
        assert!(layouts.len() == 6 && changed_by_search >= 3, "{level:?}");
        assert!(imbalance / 6 < 15, "{level:?} leaves a lead of {}", imbalance / 6);
    }
}
