//! Short seeded matches. `cargo bench` plays the long ones.

use gomoku_engine::Level;
use gomoku_rules::{Colour, Turn};

use crate::{act, layout};

/// Black's share of the points, in percent, over the first `games` layouts.
fn black_score(black: Level, white: Level, games: u64) -> u64 {
    let points = |seed| {
        let mut game = layout(seed);
        game.play("white".parse().unwrap()).unwrap();
        while let Some(Turn::Place { colour, .. }) = game.turn() {
            let level = if colour == Colour::Black { black } else { white };
            game.play(act(level, seed, &game)).unwrap();
        }
        game.winning_colour().map_or(50, |winner| 100 * u64::from(winner == Colour::Black))
    };
    (0..games).map(points).sum::<u64>() / games
}

fn score(level: Level, opponent: Level, openings: u64) -> u64 {
    (black_score(level, opponent, openings) + 100 - black_score(opponent, level, openings)) / 2
}

#[test]
fn medium_beats_easy() {
    assert!(score(Level::Medium, Level::Easy, 100) >= 95);
}

#[test]
fn hard_beats_medium() {
    assert!(score(Level::Hard, Level::Medium, 6) >= 75);
}

#[test]
fn expert_beats_hard() {
    assert!(score(Level::Expert, Level::Hard, 10) >= 75);
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn master_beats_expert() {
    assert!(score(Level::Master, Level::Expert, 10) >= 75);
}

#[test]
fn layouts_favour_neither_colour() {
    let score = black_score(Level::Medium, Level::Medium, 200);
    assert!((35..=65).contains(&score), "Black scores {score}%");
}
