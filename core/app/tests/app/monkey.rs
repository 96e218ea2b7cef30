//! Seeded random use. In a test build a missing message or variable panics, so this also holds
//! the code to the Fluent file.

use gomoku_app::{Phase, Screen};
use gomoku_rules::Point;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::shell::Shell;

#[test]
fn no_run_of_events_panics_sticks_or_loses_a_game() {
    let mut games_finished = 0;
    for seed in 0..8 {
        let rng = &mut rand_pcg::Pcg32::seed_from_u64(seed);
        let mut shell = Shell::new();
        shell.max_nodes = 3_000;
        shell.launch(seed);
        for _ in 0..400 {
            match rng.random_range(0..20) {
                0 => shell.hold_thinking ^= true,
                1 => shell.hold_clock ^= true,
                2 => shell.act(["undo", "add", "rematch", "start", "?"].choose(rng).unwrap()),
                3..=9 => {
                    let id = shell.buttons().choose(rng).unwrap().0.id.clone();
                    shell.act(&id);
                }
                _ => {
                    let point = Point::new(rng.random_range(3..10), rng.random_range(5..16));
                    shell.act(&point.to_string());
                }
            }
            shell.settle();
            let (Screen::Game { game }, None) = (shell.view.screen.clone(), &shell.view.dialog)
            else {
                continue;
            };
            let is_held = shell.hold_thinking || shell.hold_clock;
            assert!(game.phase != Phase::Thinking || is_held, "the computer is stuck");
            games_finished += usize::from(game.phase == Phase::Over);
            let is_timed = game.seats[0].clock.is_some() && game.phase != Phase::Over;
            if game.board.pending.or(game.board.suggested).is_none()
                && !is_timed
                && rng.random_ratio(1, 10)
            {
                shell.relaunch();
                assert_eq!((&shell.game().board, &shell.game().score), (&game.board, &game.score));
            }
        }
    }
    assert!(games_finished > 0);
}
