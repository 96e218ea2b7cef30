//! Reading a game record, and `gomoku convert`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result};
use gomoku_app::MAX_RECORD_BYTES;
use gomoku_app::terminal::{self, Replay};

use crate::args::{ConvertArgs, RecordArgs};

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
