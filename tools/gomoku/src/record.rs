//! Reading a game record, and `gomoku convert`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gomoku_app::MAX_RECORD_BYTES;
use gomoku_app::terminal::{self, Replay};
use gomoku_rules::{Game, Opening};

use crate::args::{BoardArgs, ConvertArgs, RecordArgs};

pub(crate) fn convert(args: &ConvertArgs, input: impl Read, out: &mut impl Write) -> Result<()> {
    let overrides = args.record.overrides()?;
    let (text, notes) = terminal::convert(&contents(&args.record, input)?, overrides, args.to)?;
    tell(&notes)?;
    Ok(write!(out, "{text}")?)
}

pub(crate) fn read(args: &RecordArgs, input: impl Read) -> Result<Replay> {
    let overrides = args.overrides()?;
    let replay = terminal::replay(&contents(args, input)?, overrides)?;
    tell(&replay.notes)?;
    Ok(replay)
}

/// What was assumed goes to standard error, so that the output stays fit for another program.
fn tell(notes: &[String]) -> io::Result<()> {
    notes.iter().try_for_each(|note| writeln!(io::stderr(), "gomoku: {note}"))
}

fn contents(args: &RecordArgs, input: impl Read) -> Result<Vec<u8>> {
    bytes(&args.file, input).with_context(|| format!("can't read {:?}", args.file))
}

fn bytes(path: &Path, input: impl Read) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(input) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(u64::from(MAX_RECORD_BYTES) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The game that some moves make, unless it is over.
pub(crate) fn position(moves: &[String], board: &BoardArgs) -> Result<Game> {
    let (settings, moves) = (board.settings(Opening::Standard)?, moves.join(" "));
    if moves.trim().is_empty() {
        return Ok(Game::new(settings));
    }
    // A word that a record would pass over is a mistake here.
    for word in
        terminal::words(&moves).filter(|word| !word.contains(|it: char| it.is_ascii_digit()))
    {
        terminal::read_move(word)?;
    }
    let replay = terminal::replay(moves.as_bytes(), settings.into())?;
    ensure!(replay.game.outcome().is_none(), "the game is over: {}", replay.view.status.headline);
    Ok(replay.game)
}
