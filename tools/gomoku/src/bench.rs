//! `gomoku bench`: the search's speed and signature.

use std::io::Write;
use std::time::Instant;

use anyhow::Result;

pub(crate) fn run(out: &mut impl Write) -> Result<()> {
    let start = Instant::now();
    let nodes = gomoku_engine::signature();
    let seconds = start.elapsed().as_secs_f64();
    writeln!(out, "Signature: {nodes} nodes")?;
    writeln!(out, "Time: {:.0} ms", seconds * 1e3)?;
    Ok(writeln!(out, "Speed: {:.0} nodes/s", nodes as f64 / seconds)?)
}
