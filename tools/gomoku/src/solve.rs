//! `gomoku solve`: looks for a forced win.

use std::io::Write;

use anyhow::{Result, ensure};
use gomoku_app::terminal;
use gomoku_rules::Opening;
use serde_json::json;

use crate::args::SolveArgs;
use crate::limit;

pub(crate) fn run(args: &SolveArgs, out: &mut impl Write) -> Result<()> {
    let should_stop = limit::from_now(Some(args.ms), None);
    let replay = terminal::replay(
        args.moves.join(" ").as_bytes(),
        args.board.settings(Opening::Standard)?.into(),
    )?;
    ensure!(replay.game.outcome().is_none(), "the game is over: {}", replay.view.status.headline);
    let (board, colour) = (replay.game.board(), replay.game.to_move());
    let line = gomoku_engine::solve(board, colour, &should_stop).unwrap_or_default();
    let line: Vec<String> = line.iter().map(ToString::to_string).collect();
    if args.json {
        writeln!(out, "{}", json!({ "line": line }))?;
    } else {
        writeln!(out, "{}", terminal::solution(colour, &line))?;
    }
    Ok(())
}
