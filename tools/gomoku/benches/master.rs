//! Master as a phone sees it: its start-up, how soon it stops, and its memory. Then the solver,
//! and the review.

use std::cell::Cell;
use std::time::{Duration, Instant};

use gomoku_app::terminal;
use gomoku_engine::{Analyser, Computer, Helpers, Level, MasterContext};
use gomoku_rules::{Colour, Game, Opening, Settings, Size, WinRule};

const SOLVER_TIME: Duration = Duration::from_millis(700);

fn main() {
    let master = Computer::new(Level::Master, 1);
    // It is even, so no proof cuts the search short, and on a board that the network has learnt.
    let opening = game(Size::TOURNAMENT, "d8 e11 c11 g8 g10");
    let start = Instant::now();
    let mut analyser = Analyser::new();
    analyser.set_helpers(Helpers::for_threads(2, |work| drop(std::thread::spawn(work))));
    let context = MasterContext { analyser: &mut analyser, on_round: &|_| {} };
    master.act(&opening, Some(context), &|_| true);
    println!("First move with no time to think: {:.1?}", start.elapsed());

    // A cancel waits for the next poll at worst, and then for the search to unwind.
    let (start, longest_gap) = (Instant::now(), Cell::new(Duration::ZERO));
    let last_poll = Cell::new(start);
    let context = MasterContext { analyser: &mut analyser, on_round: &|_| {} };
    master.act(&opening, Some(context), &|_| {
        longest_gap.set(longest_gap.get().max(last_poll.replace(Instant::now()).elapsed()));
        start.elapsed() >= Duration::from_secs(5)
    });
    let unwinding = last_poll.get().elapsed();
    println!("Longest wait for a stop in a 5 s search: {:.1?}", longest_gap.get() + unwinding);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        Some(peak) => println!("Peak memory of the process: {}", peak.trim()),
        None => println!("Skipped the peak memory: it is read from Linux's /proc."),
    }

    drop(analyser);

    let wins = include_str!("../../../tests/positions/wins.txt");
    let times: Vec<_> =
        wins.lines().filter(|line| !line.starts_with('#')).map(time_to_solve).collect();
    let mut solved: Vec<Duration> = times.iter().flatten().copied().collect();
    solved.sort();
    println!("Known wins found in {SOLVER_TIME:?}: {} of {}", solved.len(), times.len());
    println!("  median {:.0?}, longest {:.0?}", solved[solved.len() / 2], solved[solved.len() - 1]);
    time_reviews();
}

/// Times the reviews of the first games of 40 stones or more that each level plays against itself.
/// They differ by opening, since a seed seldom changes Expert's move.
fn time_reviews() {
    let openings = include_str!("../../../tests/positions/book15.txt");
    let openings = || openings.lines().filter(|line| !line.starts_with('#'));
    for level in [Level::Easy, Level::Medium, Level::Expert] {
        let play = |opening| {
            let mut game = game(Size::TOURNAMENT, opening);
            while game.board().stone_count() < 40 {
                game.play(Computer::new(level, 1).act(&game, None, &|_| false)?).unwrap();
            }
            Some(game)
        };
        let time = |game| {
            let start = Instant::now();
            terminal::review(&game, &mut |_| {});
            start.elapsed()
        };
        let times: Vec<Duration> = openings().filter_map(play).take(3).map(time).collect();
        println!("Reviews of 40 moves by {level:?}: {times:.1?}");
    }
}

fn game(size: Size, moves: &str) -> Game {
    let settings = Settings::new(size, WinRule::ExactFive, Opening::Standard).unwrap();
    terminal::replay(moves.as_bytes(), settings.into()).unwrap().game
}

fn time_to_solve(line: &str) -> Option<Duration> {
    let fields: Vec<&str> = line.split(';').collect();
    let game = game(Size::new(fields[0].parse().unwrap()).unwrap(), fields[1]);
    let (board, start) = (game.board(), Instant::now());
    let should_stop = |_| start.elapsed() >= SOLVER_TIME;
    gomoku_engine::solve(board, Colour::after(board.stone_count()), &should_stop)?;
    Some(start.elapsed())
}
