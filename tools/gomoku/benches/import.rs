//! Importing many games or a large tree, and looking a position up in the games, at the limits and
//! at a tenth of them. Each case runs in a process of its own, for its peak memory.

use std::collections::{BTreeMap, VecDeque};
use std::process::Command;
use std::time::{Duration, Instant};

use gomoku_app::{App, Effect, Event};
use gomoku_engine::{Computer, Level};
use gomoku_rules::{Game, Opening, Settings, Size, WinRule};

const CASES: [(&str, usize); 8] = [
    ("sgf", 1_000),
    ("sgf", 10_000),
    ("text", 1_000),
    ("text", 10_000),
    ("sgf", 10_001),
    ("tree", 50_000),
    ("tree", 500_000),
    ("tree", 500_001),
];

#[derive(Default)]
struct Shell {
    files: BTreeMap<String, Vec<u8>>,
    longest: Duration,
}

fn main() {
    let Ok(case) = std::env::var("GOMOKU_IMPORT_CASE") else {
        for case in 0..CASES.len() {
            let mut again = Command::new(std::env::current_exe().unwrap());
            assert!(again.env("GOMOKU_IMPORT_CASE", case.to_string()).status().unwrap().success());
        }
        return;
    };
    let (kind, count) = CASES[case.parse::<usize>().unwrap()];
    let bytes = if kind == "tree" { tree(count) } else { games(kind, count) }.into_bytes();
    let (mut shell, megabytes) = (Shell::default(), bytes.len() as f64 / 1e6);
    let mut app = shell.launch();
    let read = shell.send(&mut app, Event::Record { bytes });
    let add = shell.press(&mut app, if kind == "tree" { "start" } else { "add-all" });
    let is_added = shell.files.keys().any(|key| key == "game-0.json" || key == "analysis-0.json");
    let verdict = if is_added { format!("added in {add:.0?}") } else { "refused".into() };
    print!(
        "{kind} of {count}, {megabytes:.1} MB: read in {read:.0?}, {verdict}, longest update {:.0?}",
        shell.longest
    );
    if is_added && kind == "tree" {
        print!(
            ", a new move {:.1?}",
            shell.send(&mut app, Event::Tap { point: "o1".parse().unwrap() })
        );
    } else if is_added {
        let mut app = shell.launch();
        shell.press(&mut app, "analysis board-menu new-board size-15 start");
        let first = shell.press(&mut app, "book");
        let taps = ["h8", "i9", "g9"]
            .map(|point| shell.send(&mut app, Event::Tap { point: point.parse().unwrap() }));
        print!(
            ", the book after a launch {first:.0?} and then at most {:.1?}",
            taps.iter().max().unwrap()
        );
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        Some(peak) => println!(", peak memory {}", peak.trim()),
        None => println!(". Skipped the peak memory: it is read from Linux's /proc."),
    }
}

/// A hundred games of Medium's, under many names.
fn games(kind: &str, count: usize) -> String {
    let play = |seed| {
        let mut game = Game::new(
            Settings::new(Size::TOURNAMENT, WinRule::ExactFive, Opening::Standard).unwrap(),
        );
        while let Some(action) = Computer::new(Level::Medium, seed)
            .act(&game, &|_| false)
            .filter(|_| game.history().len() < 60)
        {
            game.play(action).unwrap();
        }
        game
    };
    let played = Vec::from_iter((0..100).map(play));
    let write = |(number, game): (usize, &Game)| {
        let node = |(index, point): (usize, gomoku_rules::Point)| {
            format!(
                ";{}[{}{}]",
                ["B", "W"][index % 2],
                point.column_letter(),
                char::from(b'o' - point.row)
            )
        };
        match kind {
            "sgf" => format!(
                "(;GM[4]PB[Ann {number}]PW[Bo]DT[2020-01-02]{})\n",
                String::from_iter(game.stones().enumerate().map(node))
            ),
            _ => format!("[Black \"Ann {number}\"]\n{}\n", game.move_text()),
        }
    };
    played.iter().cycle().take(count).enumerate().map(write).collect()
}

/// Ten moves follow each, and each depth has a row of the board to itself.
fn tree(moves: usize) -> String {
    fn branch(depth: u8, left: &mut usize, text: &mut String) {
        for column in (b'a'..b'k').filter(|_| depth < 6) {
            let Some(rest) = left.checked_sub(1) else { return };
            *left = rest;
            text.extend([
                '(',
                ';',
                ['B', 'W'][usize::from(depth % 2)],
                '[',
                column.into(),
                (b'a' + 2 * depth).into(),
                ']',
            ]);
            branch(depth + 1, left, text);
            text.push(')');
        }
    }
    let mut text = String::from("(;GM[4]");
    branch(0, &mut { moves }, &mut text);
    text + ")"
}

impl Shell {
    fn launch(&mut self) -> App {
        let mut app = App::new(1);
        self.send(&mut app, Event::Launch { secret: Vec::new(), server: None });
        app
    }

    fn press(&mut self, app: &mut App, ids: &str) -> Duration {
        ids.split(' ').map(|id| self.send(app, Event::Press { id: id.into() })).sum()
    }

    fn send(&mut self, app: &mut App, event: Event) -> Duration {
        let (mut total, mut events) = (Duration::ZERO, VecDeque::from([event]));
        while let Some(event) = events.pop_front() {
            let start = Instant::now();
            // The bindings make this copy before each update.
            let copy = std::hint::black_box(app.clone());
            let effects = app.update(event, 0).effects;
            drop(copy);
            (total, self.longest) = (total + start.elapsed(), self.longest.max(start.elapsed()));
            events.extend(effects.into_iter().filter_map(|effect| match effect {
                Effect::Read { key } => {
                    Some(Event::Loaded { bytes: self.files.get(&key).cloned(), key })
                }
                Effect::Write { key, bytes } => {
                    self.files.insert(key.clone(), bytes);
                    Some(Event::Stored { key })
                }
                Effect::Timer { id, .. } => Some(Event::TimerDone { id }),
                _ => None,
            }));
        }
        total
    }
}
