//! The code behind the `gomoku` and `pbrain-gomoku` programs. It is no library for others.

mod analyse;
mod args;
mod bench;
mod draw;
mod engine;
mod input;
mod limit;
mod play;
mod record;
mod review;
mod show;
mod solve;
mod threads;

use std::ffi::OsString;
use std::io::{self, BufReader, ErrorKind, Write};
use std::process::ExitCode;

use crate::args::{Args, Command};

#[doc(hidden)]
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let args = Args::read(arguments);
    let (input, out) = (io::stdin(), &mut io::stdout().lock());
    let result = match args.command.unwrap_or(Command::Play(args.play)) {
        Command::Play(args) => play::run(&args, input.lock(), out),
        Command::Show(args) => show::run(&args, input.lock(), out),
        Command::Engine(args) => engine::run(&args, BufReader::new(input), out),
        Command::Solve(args) => solve::run(&args, out),
        Command::Analyse(args) => analyse::run(&args, out),
        Command::Review(args) => review::run(&args, input.lock(), out),
        Command::Convert(args) => record::convert(&args, input.lock(), out),
        Command::Bench => bench::run(out),
    };
    let reader_left = |error: &anyhow::Error| {
        error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    };
    match result {
        Err(error) if !reader_left(&error) => {
            // With no standard error either, the exit status is all there is.
            let _ = writeln!(io::stderr(), "gomoku: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
