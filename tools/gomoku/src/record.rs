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
    Ok(write!(out, "{}", read(&args.record, input)?.write(args.to))?)
}

/// What it assumed goes to standard error, so that the output stays fit for another program.
pub(crate) fn read(args: &RecordArgs, input: impl Read) -> Result<Replay> {
    let wishes = args.wishes()?;
    let bytes = bytes(&args.file, input).with_context(|| format!("can't read {:?}", args.file))?;
    let replay = terminal::replay(&bytes, wishes)?;
    replay.notes.iter().try_for_each(|note| writeln!(io::stderr(), "gomoku: {note}"))?;
    Ok(replay)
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
    let replay =
        terminal::replay(moves.join(" ").as_bytes(), board.settings(Opening::Standard)?.into())?;
    ensure!(replay.game.outcome().is_none(), "the game is over: {}", replay.view.status.headline);
    Ok(replay.game)
}
