mod analyse;
mod convert;
mod engine;
mod interface;
mod play;
mod review;
mod show;
mod solve;

use std::io::{Seek, Write};
use std::process::Command;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn gomoku(args: &str, input: impl AsRef<[u8]>) -> Run {
    run(env!("CARGO_BIN_EXE_gomoku"), args, input)
}

fn run(program: &str, args: &str, input: impl AsRef<[u8]>) -> Run {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(program);
    let output = command.args(args.split_whitespace()).stdin(stdin).output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

const BLACK_WINS: &str = "g7 a1 h7 a2 i7 a3 j7 a4 k7";

/// A full 13×13 board with no five.
fn drawn_game() -> String {
    let (black, white): (Vec<_>, Vec<_>) =
        gomoku_rules::Size::DEFAULT.points().partition(|at| (at.column / 2 + at.row) % 2 == 0);
    (0..169).map(|stone| format!("{}\n", [&black, &white][stone % 2][stone / 2])).collect()
}
