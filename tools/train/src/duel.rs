//! Quick matches between two sets of weights. `cargo xtask match` is the one that counts time.

use std::path::PathBuf;

use anyhow::Result;
use gomoku_engine::training::Brain;
use gomoku_rules::{Action, Game};
use rayon::prelude::*;

use crate::folder::{Folder, SHIPPED};
use crate::{opening, progress};

pub(crate) const OPENING_LEAD: i32 = 200;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder whose score is reported
    first: PathBuf,
    /// Its opponent, which also picks the openings
    #[arg(default_value = SHIPPED)]
    second: PathBuf,
    /// Each opening is played with both colours
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u64).range(2..))]
    openings: u64,
    /// For each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Keep it apart from the seeds of the games that were fitted on
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let brains = [Folder::read(&args.first)?.brain()?, Folder::read(&args.second)?.brain()?];
    let bar = progress(args.openings);
    let score = |number| {
        let start = opening::random(brains[1], OPENING_LEAD, &mut opening::rng(args.seed, number));
        bar.inc(1);
        0.5 + f64::from(pair(brains, &start, args.nodes)) / 4.0
    };
    let scores: Vec<f64> = (0..args.openings).into_par_iter().map(score).collect();
    bar.finish_and_clear();
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    if scores.iter().all(|&score| score == mean) {
        println!("{:.1}% from every opening, which gives no measure of the error", 100.0 * mean);
        return Ok(());
    }
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
    let (error, elo) = (1.96 * (variance / count).sqrt(), 400.0 * (mean / (1.0 - mean)).log10());
    println!(
        "{:.1}% ± {:.1} over {} games: {elo:+.0} Elo",
        100.0 * mean,
        100.0 * error,
        2.0 * count
    );
    Ok(())
}

/// The first brain's wins less its losses, with each colour.
pub(crate) fn pair([one, other]: [Brain; 2], start: &Game, nodes: u64) -> i32 {
    play([one, other], start.clone(), nodes) - play([other, one], start.clone(), nodes)
}

/// 1 if the brain that moves first wins, and −1 if it loses. A proof ends the game.
fn play(mut brains: [Brain; 2], mut game: Game, nodes: u64) -> i32 {
    let mut sign = 1;
    while !opening::is_long(&game) {
        let (point, _, outlook) = brains[0].think(game.board(), nodes).expect("it is not full");
        if outlook.is_win() {
            return sign;
        }
        game.play(Action::Place(point)).expect("the search plays legal moves");
        brains.reverse();
        sign = -sign;
    }
    0
}
