//! `gomoku show`: replays a file of moves.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_app::terminal::{self, Replay};
use gomoku_rules::{Colour, Game};
use serde_json::{Value, json};

use crate::args::ShowArgs;
use crate::draw;
use crate::input::MAX_BYTES;

pub(crate) fn run(args: &ShowArgs, input: impl Read, out: &mut impl Write) -> Result<()> {
    let replay = replay(args, input)?;
    if args.json {
        writeln!(out, "{}", summary(&replay.game))?;
    } else {
        draw::game(&replay.view, out)?;
    }
    Ok(())
}

pub(crate) fn replay(args: &ShowArgs, input: impl Read) -> Result<Replay> {
    let settings = args.game.settings()?;
    let moves = read(&args.file, input).with_context(|| format!("can't read {:?}", args.file))?;
    Ok(terminal::replay(&moves, settings)?)
}

fn read(path: &Path, input: impl Read) -> Result<String> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(input) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    let length = source.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64;
    ensure!(length <= MAX_BYTES, "it is over the limit of {MAX_BYTES} bytes");
    String::from_utf8(bytes).ok().context("it is not UTF-8 text")
}

fn summary(game: &Game) -> Value {
    let settings = game.settings();
    json!({
        "size": settings.size().lines(),
        "rule": settings.rule().name(),
        "opening": settings.opening().name(),
        "moves": game.stones().map(|point| point.to_string()).collect::<Vec<_>>(),
        "result": game.outcome().map(|_| match game.winning_colour() {
            Some(Colour::Black) => "black",
            Some(Colour::White) => "white",
            None => "draw",
        }),
    })
}
