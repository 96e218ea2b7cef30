//! Plays the levels against each other, and times their moves and the session's updates.
//!
//! The games are seeded, so the scores are the same on every machine.

use std::time::{Duration, Instant};

use gomoku_app::{App, Effect, Event};
use gomoku_engine::{Computer, Level};
use gomoku_rules::{Action, Choice, Colour, Game, Opening, Settings, Size, Turn, WinRule};

const OPENINGS: u64 = 100;

fn main() {
    for size in [Size::DEFAULT, Size::TOURNAMENT] {
        println!("{0}×{0}", size.lines());
        let settings = Settings::new(size, WinRule::ExactFive, Opening::Swap).unwrap();
        let mut times = [const { Vec::new() }; 4];
        let mut games = Vec::new();
        // Master's games depend on the clock, so `cargo match` plays those.
        for pair in [
            [Level::Medium, Level::Easy],
            [Level::Hard, Level::Medium],
            [Level::Expert, Level::Hard],
        ] {
            let mut tally = [0; 3];
            for seed in 0..OPENINGS {
                for colour in Colour::ALL {
                    let level = |mover| pair[usize::from(mover != colour)];
                    let game = play(settings, seed, level, &mut times);
                    tally[game.winning_colour().map_or(1, |won| 2 * usize::from(won != colour))] +=
                        1;
                    games.push(game);
                }
            }
            let ([stronger, weaker], [won, drawn, lost]) = (pair, tally);
            let score = f64::from(2 * won + drawn) / f64::from(2 * (won + drawn + lost)) * 100.0;
            println!("  {stronger:?} against {weaker:?}: +{won} ={drawn} -{lost}, {score:.1}%");
        }
        for (level, times) in Level::ALL.iter().zip(times) {
            report(&format!("{level:?} move"), times);
        }
        report("Session update", games.iter().flat_map(time_updates).collect());
    }
}

/// Plays out the opening that the computer lays out with this seed.
fn play(
    settings: Settings,
    seed: u64,
    level: impl Fn(Colour) -> Level,
    times: &mut [Vec<Duration>],
) -> Game {
    let mut game = Game::new(settings);
    while let Some(turn) = game.turn() {
        let action = match turn {
            Turn::Choose { .. } => Action::Choose(Choice::Take(Colour::White)),
            Turn::Place { colour, .. } => {
                let start = Instant::now();
                // The layout is the same for every pair.
                let player =
                    if game.board().stone_count() < 3 { Level::Medium } else { level(colour) };
                let action = Computer::new(player, seed).act(&game, None, &|_| false).unwrap();
                times[player as usize].push(start.elapsed());
                action
            }
        };
        game.play(action).unwrap();
    }
    game
}

/// Taps a game into a session that saves, as a phone's does.
fn time_updates(game: &Game) -> Vec<Duration> {
    let mut app = App::new(0);
    for effect in app.update(Event::Launch { secret: Vec::new(), server: None }, 0).effects {
        if let Effect::Read { key } = effect {
            app.update(Event::Loaded { key, bytes: None }, 0);
        }
    }
    let size = format!("size-{}", game.board().size().lines());
    for id in ["same-screen-options", &size, "start"] {
        app.update(Event::Press { id: id.into() }, 0);
    }
    let time = |point| {
        let start = Instant::now();
        let update = app.update(Event::Tap { point }, 0);
        let elapsed = start.elapsed();
        assert!(update.effects.iter().any(|effect| matches!(effect, Effect::Write { .. })));
        elapsed
    };
    game.stones().map(time).collect()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, p99, max] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    let count = times.len();
    println!("  {what}: median {median:.2} ms, 99% {p99:.2} ms, longest {max:.2} ms, of {count}");
}
