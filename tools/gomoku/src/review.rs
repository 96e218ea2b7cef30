//! `gomoku review`: judges each move of a game.

use std::io::{self, IsTerminal, Read, Write};

use anyhow::Result;
use gomoku_app::terminal::{self, ReviewedMove};
use serde_json::json;

use crate::args::ShowArgs;
use crate::record;

pub(crate) fn run(args: &ShowArgs, input: impl Read, out: &mut impl Write) -> Result<()> {
    let game = record::read(&args.record, input)?.game;
    // Each takes the place of the last, which only a terminal can show.
    let mut show = |words: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{words:20}\r");
        }
    };
    let moves = terminal::review(&game, &mut show);
    show("");
    if args.json {
        let entry = |ReviewedMove { played, best, verdict, .. }: &ReviewedMove| json!({ "move": played.to_string(), "best": best.to_string(), "verdict": verdict });
        writeln!(out, "{}", json!({ "moves": moves.iter().map(entry).collect::<Vec<_>>() }))?;
    } else {
        moves.iter().try_for_each(|each| writeln!(out, "{}", each.words))?;
    }
    Ok(())
}
