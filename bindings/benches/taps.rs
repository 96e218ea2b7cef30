//! A tap as a phone has it handled: the session's update, and the view's encoding and decoding by
//! uniffi. The decoding is Rust's, standing in for Kotlin's and Swift's.

use std::hint::black_box;
use std::time::{Duration, Instant};

use gomoku_app::{Effect, Event, Screen, Update};
use gomoku_bindings::Session;
use uniffi::{Lift, Lower};

const GAMES: u64 = 40;
const STONES_A_GAME: usize = 100;

fn main() {
    for lines in [13, 15] {
        let mut times = Vec::new();
        for seed in 0..GAMES {
            times.extend(play_a_game(lines, seed));
        }
        times.sort_unstable();
        let median = times[times.len() / 2];
        let slow = times[times.len() * 99 / 100];
        println!("{lines}×{lines}: median {median:.2?}, 99th percentile {slow:.2?}");
    }
}

/// Taps scattered points of a game on the same screen, and returns the time that each took.
fn play_a_game(lines: usize, seed: u64) -> Vec<Duration> {
    let session = launch(seed);
    let mut update = Update::default();
    for id in ["same-screen-options", &format!("size-{lines}"), "start"] {
        update = session.update(Event::Press { id: id.into() }, 0, 0);
    }
    let mut times = Vec::new();
    for stone in 0..STONES_A_GAME {
        let Screen::Game { game } = &update.view.screen else { panic!("no game is shown") };
        if game.board.next_stone.is_none() {
            break;
        }
        let empty = Vec::from_iter(game.board.points.iter().filter(|point| point.stone.is_none()));
        let point = empty[(stone * 89 + seed as usize * 37) % empty.len()].point;

        let start = Instant::now();
        let buffer = <Update as Lower<()>>::lower(session.update(Event::Tap { point }, 0, 0));
        update = black_box(<Update as Lift<()>>::try_lift(buffer).expect("it was just encoded"));
        times.push(start.elapsed());
    }
    times
}

/// A session that has found no saved files, and will write them.
fn launch(seed: u64) -> Session {
    let session = Session::new(seed);
    let launched = session.update(Event::Launch { secret: vec![0; 32], server: None }, 0, 0);
    for effect in launched.effects {
        if let Effect::Read { key } = effect {
            session.update(Event::Loaded { key, bytes: None }, 0, 0);
        }
    }
    session
}
