//! The library at real sizes and at a tenth of them, as a phone runs it. Each task starts with a
//! launch in a process of its own, for its peak memory.
//!
//! The files that it imports stay in `target/tmp/library/`, for the browser's benchmark.

mod phone;
mod records;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use gomoku_app::Event;

use self::phone::Phone;

const GAMES: [usize; 3] = [10, 16_000, 160_000];
const GAME_TASKS: [&str; 9] =
    ["import", "launch", "list", "filter", "book", "back-up", "restore", "export", "delete"];
const MOVES: [usize; 2] = [1_100_000, 11_000_000];
const TREE_TASKS: [&str; 4] = ["import-tree", "open-tree", "step", "new-move"];
const LAUNCHES: usize = 301;

fn main() {
    if let [_, task, count] = &Vec::from_iter(std::env::args())[..]
        && let Ok(count) = count.parse()
    {
        return measure(task, count);
    }
    fs::create_dir_all(folder()).unwrap();
    for games in GAMES {
        run_all(&GAME_TASKS, games, &records::database(games));
    }
    for moves in MOVES {
        run_all(&TREE_TASKS, moves, &records::opening_library(moves));
    }
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("library")
}

fn run_all(tasks: &[&str], count: usize, file: &[u8]) {
    println!("{count}, in a file of {:.1} MB", file.len() as f64 / 1e6);
    fs::write(folder().join(count.to_string()), file).unwrap();
    for name in ["phone", "new-phone"] {
        let _ = fs::remove_dir_all(folder().join(name));
    }
    for task in tasks {
        let mut again = Command::new(std::env::current_exe().unwrap());
        assert!(again.args([task, &*count.to_string()]).status().unwrap().success());
    }
}

fn measure(task: &str, count: usize) {
    let name = if task == "restore" { "new-phone" } else { "phone" };
    let start = Instant::now();
    let mut phone = Phone::launch(&folder().join(name));
    let time = run(task, count, &mut phone).unwrap_or_else(|| start.elapsed());
    print!("  {task:12}{time:>9.1?}, longest update {:>7.1?}", phone.longest_update);
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        Some(peak) => println!(", peak memory {}", peak.trim()),
        None => println!(". Skipped the peak memory: it is read from Linux's /proc."),
    }
    // A phone ends an app without warning, so the store is not closed.
    std::process::exit(0);
}

/// Returns a time, unless the time since the launch is what counts.
fn run(task: &str, count: usize, phone: &mut Phone) -> Option<Duration> {
    let file = folder().join(count.to_string());
    match task {
        "import" => {
            phone.open(&file);
            phone.act("add-all");
            phone.must_show(&format!("Added: {count}"));
        }
        "launch" => {
            let launch = |_| time(|| drop(Phone::launch(&folder().join("phone"))));
            let mut times = Vec::from_iter((0..LAUNCHES).map(launch));
            times.sort();
            return Some(times[LAUNCHES / 2]);
        }
        "list" => {
            phone.act("library");
            phone.must_show(&format!("game-{}", count - 1));
        }
        "filter" => {
            phone.act("library filter filter-name");
            phone.send(Event::Entered { text: "zoe".into() });
            phone.must_show(&format!("{count} of {count}"));
        }
        "book" => {
            phone.act("analysis board-menu new-board size-15 rule-renju start h8 book");
            phone.must_show("book-1");
            phone.act("back");
        }
        "back-up" => {
            phone.act("library backup back-up");
            phone.must_show(&format!("Games: {count} "));
        }
        "restore" => {
            phone.open(&folder().join("phone/export"));
            phone.act("merge-backup");
            phone.must_show(&format!("Added: {}", count + 1));
        }
        "export" => {
            phone.act("library filter export-games");
            phone.must_show(&format!("Games: {count} "));
        }
        "delete" => {
            phone.act("library filter delete-games yes");
            phone.must_show("No games");
        }
        "import-tree" => {
            phone.open(&file);
            phone.must_show(&format!("Moves: {count}."));
            phone.act("start");
            phone.must_show("board-menu");
        }
        "open-tree" => phone.must_show("board-menu"),
        "step" => {
            let steps = "next next next previous previous previous".split(' ');
            return steps.map(|step| time(|| phone.act(step))).max();
        }
        "new-move" => return Some(time(|| phone.act("o1"))),
        _ => panic!("there is no task {task}"),
    }
    None
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
