//! Tunes the margins by SPSA: nudge all at random, play that against the opposite nudge, and step
//! towards the winner.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use rand::RngExt;
use rayon::prelude::*;

use crate::folder::{Folder, Judge, SHIPPED};
use crate::{duel, opening, progress};

/// A nudge is this share of a margin, and no less than the least.
const NUDGE: f64 = 0.3;
const LEAST_NUDGE: f64 = 15.0;
const PAIRS_A_STEP: u64 = 16;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write, after every step
    out: PathBuf,
    #[arg(long, value_name = "FOLDER", default_value = SHIPPED)]
    weights: PathBuf,
    /// Each is played with both colours
    #[arg(long, default_value_t = 4_000, value_parser = clap::value_parser!(u64).range(1..))]
    openings: u64,
    /// For each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The share of a nudge that one more win than losses moves by, at first. It falls to a fifth
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    judge: Judge,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    ensure!((0.0..=1.0).contains(&args.rate), "the rate must be from 0 to 1");
    let mut folder = Folder::read(&args.weights)?;
    let (searcher, first) =
        (folder.searcher_for(args.judge)?, folder.margins_for(args.judge).clone());
    let (names, values): (Vec<&str>, Vec<&str>) =
        first.lines().filter_map(|line| line.split_once(' ')).unzip();
    let mut values: Vec<f64> = values
        .into_iter()
        .map(str::parse)
        .collect::<Result<_, _>>()
        .context("a margin is no number")?;
    let text = |values: &[f64]| -> String {
        names
            .iter()
            .zip(values)
            .map(|(name, value)| format!("{name} {}\n", value.round() as i32))
            .collect()
    };
    let bar = progress(args.openings);
    for start in (0..args.openings).step_by(PAIRS_A_STEP as usize) {
        let trial = |number| {
            let rng = &mut opening::rng(args.seed, number);
            let nudge = |value: &f64| {
                (NUDGE * value.abs()).max(LEAST_NUDGE) * if rng.random() { 1.0 } else { -1.0 }
            };
            let nudges: Vec<f64> = values.iter().map(nudge).collect();
            let [up, down] =
                [1.0, -1.0].map(|way| searcher.with_margins(&text(&moved(&values, &nudges, way))));
            let start = duel::start(searcher, args.nodes, false, rng);
            Ok((duel::pair([up?, down?], &start, args.nodes), nudges))
        };
        let trials: Result<Vec<_>, String> =
            (start..args.openings.min(start + PAIRS_A_STEP)).into_par_iter().map(trial).collect();
        let rate = args.rate * (1.0 - 0.8 * start as f64 / args.openings as f64);
        for ([one, other], nudges) in trials.map_err(|cause| anyhow!(cause))? {
            values = moved(&values, &nudges, rate * ((one + other) as f64 - 2.0));
        }
        *folder.margins_for(args.judge) = text(&values);
        folder.write(&args.out)?;
        bar.inc(PAIRS_A_STEP);
    }
    bar.finish_and_clear();
    Ok(())
}

/// The search needs every margin to be positive.
fn moved(values: &[f64], nudges: &[f64], share: f64) -> Vec<f64> {
    values.iter().zip(nudges).map(|(value, nudge)| (value + share * nudge).max(1.0)).collect()
}
