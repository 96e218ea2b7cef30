//! The analyser on the match openings: what more lines cost, how soon it answers and stops, and its
//! memory. Then the analysis board's updates in a large tree.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use gomoku_app::{App, Effect, Event, terminal};
use gomoku_engine::Analyser;
use gomoku_rules::{Game, Opening, Settings, Size, WinRule};

const OPENINGS: usize = 25;
const DEPTH: u8 = 13;
/// The depth is looked at this often.
const SPELL_NODES: u64 = 10_000;
const SPELL: Duration = Duration::from_millis(100);

fn main() {
    let settings = Settings::new(Size::TOURNAMENT, WinRule::ExactFive, Opening::Standard).unwrap();
    let openings = include_str!("../../../tests/positions/book15.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .take(OPENINGS);
    let games = Vec::from_iter(
        openings.map(|moves| terminal::replay(moves.as_bytes(), settings.into()).unwrap().game),
    );

    let costs =
        Vec::from_iter(games.iter().map(|game| [1, 3].map(|lines| cost_of_depth(game, lines))));
    let [(one_time, one_nodes), (three_time, three_nodes)] = [0, 1].map(|which| {
        costs.iter().fold((0.0, 0.0), |sum, cost| (sum.0 + cost[which].0, sum.1 + cost[which].1))
    });
    println!(
        "Three lines against one, to depth {DEPTH} in {} openings: {:.2} times the time, {:.2} times the nodes",
        games.len(),
        three_time / one_time,
        three_nodes / one_nodes
    );

    let (mut first, mut stop, mut analyser) = (Duration::ZERO, Duration::ZERO, None);
    for game in &games {
        let start = Instant::now();
        let analyser = analyser.get_or_insert_with(Analyser::new);
        analyser.think(game.board(), game.to_move(), 5, &|_| true);
        first = first.max(start.elapsed());
        for _ in 0..3 {
            let start = Instant::now();
            analyser.think(game.board(), game.to_move(), 5, &|_| start.elapsed() >= SPELL);
            stop = stop.max(start.elapsed().saturating_sub(SPELL));
        }
    }
    println!("Longest wait for five first lines: {first:.1?}, and for a stop: {stop:.1?}");
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        Some(peak) => println!("Peak memory of the process: {}", peak.trim()),
        None => println!("Skipped the peak memory: it is read from Linux's /proc."),
    }
    time_updates();
}

/// In seconds and in nodes.
fn cost_of_depth(game: &Game, lines: usize) -> (f64, f64) {
    let (mut analyser, start) = (Analyser::new(), Instant::now());
    loop {
        let report =
            analyser.think(game.board(), game.to_move(), lines, &|nodes| nodes >= SPELL_NODES);
        if report.depth >= DEPTH || report.is_final {
            return (start.elapsed().as_secs_f64(), report.nodes as f64);
        }
    }
}

/// Each with the copy that the bindings make first, the view, and the bytes of the save.
fn time_updates() {
    let point =
        |index: u8| String::from_iter([b'a' + index % 13, b'a' + index / 13].map(char::from));
    let line = |first: u8| {
        let replies =
            (0..100).filter(|&reply| reply != first).map(|reply| format!("(;W[{}])", point(reply)));
        format!("(;B[{}]{})", point(first), String::from_iter(replies))
    };
    let board =
        format!(r#"{{"version":1,"sgf":"(;SZ[13]{})"}}"#, String::from_iter((0..100).map(line)));
    let mut app = App::new(1);
    let mut send = |event| {
        let (mut events, mut longest) = (VecDeque::from([event]), Duration::ZERO);
        while let Some(event) = events.pop_front() {
            let start = Instant::now();
            let copy = std::hint::black_box(app.clone());
            let update = app.update(event, 0);
            drop(copy);
            longest = longest.max(start.elapsed());
            events.extend(update.effects.into_iter().filter_map(|effect| match effect {
                Effect::Read { key } => {
                    let bytes = (key == "analysis-0.json").then(|| board.clone().into());
                    Some(Event::Loaded { key, bytes })
                }
                Effect::Write { key, .. } => Some(Event::Stored { key }),
                _ => None,
            }));
        }
        longest
    };
    let press = |id: &str| Event::Press { id: id.into() };
    send(Event::Launch { secret: Vec::new(), server: None });
    for id in ["library", "board-0", "last-move"] {
        send(press(id));
    }
    let round = [
        Event::Tap { point: "a1".parse().unwrap() },
        press("prune"),
        press("previous"),
        press("next"),
    ];
    let rounds = Vec::from_iter((0..301).map(|_| round.clone().map(&mut send)));
    for (step, name) in ["A new move", "A prune", "A step"].into_iter().enumerate() {
        let mut times = Vec::from_iter(rounds.iter().map(|round| round[step]));
        times.sort();
        println!(
            "{name} in a tree of 10,000 moves: {:.2?}, and {:.2?} at the 99th percentile",
            times[150], times[297]
        );
    }
}
