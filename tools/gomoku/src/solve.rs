//! `gomoku solve`: looks for a forced win.

use std::io::Write;

use anyhow::Result;
use gomoku_app::terminal;
use serde_json::json;

use crate::args::SolveArgs;
use crate::{limit, record};

pub(crate) fn run(args: &SolveArgs, out: &mut impl Write) -> Result<()> {
    let should_stop = limit::from_now(Some(args.ms), None);
    let game = record::position(&args.moves, &args.board)?;
    let (board, colour) = (game.board(), game.to_move());
    let line = gomoku_engine::solve(board, colour, &should_stop).unwrap_or_default();
    let line: Vec<String> = line.iter().map(ToString::to_string).collect();
    if args.json {
        writeln!(out, "{}", json!({ "line": line }))?;
    } else {
        writeln!(out, "{}", terminal::solution(colour, &line))?;
    }
    Ok(())
}
