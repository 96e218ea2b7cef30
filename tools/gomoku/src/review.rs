//! `gomoku review`: judges each move of a game.

use std::io::{Read, Write};

use anyhow::Result;
use gomoku_app::terminal::{self, ReviewedMove};
use serde_json::json;

use crate::args::ShowArgs;
use crate::record;

pub(crate) fn run(args: &ShowArgs, input: impl Read, out: &mut impl Write) -> Result<()> {
    let moves = terminal::review(&record::read(&args.record, input)?.game);
    if args.json {
        let entry = |ReviewedMove { played, best, verdict, .. }: &ReviewedMove| json!({ "move": played.to_string(), "best": best.to_string(), "verdict": verdict });
        writeln!(out, "{}", json!({ "moves": moves.iter().map(entry).collect::<Vec<_>>() }))?;
    } else {
        moves.iter().try_for_each(|each| writeln!(out, "{}", each.words))?;
    }
    Ok(())
}
