//! `gomoku analyse`: the best lines of a position.

use std::io::Write;

use anyhow::Result;
use gomoku_app::terminal;
use gomoku_engine::{Analyser, Outlook, Variation};
use serde_json::{Value, json};

use crate::args::AnalyseArgs;
use crate::{limit, record, threads};

pub(crate) fn run(args: &AnalyseArgs, out: &mut impl Write) -> Result<()> {
    let should_stop = limit::from_now(Some(args.ms), None);
    let game = record::position(&args.moves, &args.board)?;
    let mut analyser = Analyser::new();
    analyser.set_helpers(threads::on_spare_cores());
    let report = analyser.think(game.board(), game.to_move(), args.lines.into(), &should_stop);
    if args.json {
        let lines = Vec::from_iter(report.lines.iter().map(entry));
        writeln!(out, "{}", json!({ "depth": report.depth, "lines": lines }))?;
    } else {
        writeln!(out, "{}", terminal::analysis(game.to_move(), &report))?;
    }
    Ok(())
}

fn entry(line: &Variation) -> Value {
    let points = Vec::from_iter(line.moves.iter().map(ToString::to_string));
    match line.outlook {
        Outlook::Wins { moves } => json!({ "moves": points, "wins_in": moves }),
        Outlook::Loses { moves } => json!({ "moves": points, "loses_in": moves }),
        Outlook::Open { .. } => json!({ "moves": points, "chance": line.chance }),
    }
}
