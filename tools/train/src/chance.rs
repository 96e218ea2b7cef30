//! Fits a logistic curve from the search's values to the results of its games against itself.

use anyhow::Result;
use gomoku_engine::Outlook;
use gomoku_engine::training::{BestMove, Searcher};
use gomoku_rules::{Action, Colour};
use rayon::prelude::*;

use crate::folder::{Folder, Judge, SHIPPED};
use crate::opening;

const OPENING_LEAD: i32 = 1_500;
const POWERS: [f64; 5] = [1.0, 1.25, 1.5, 1.75, 2.0];
const BINS: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// For each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    judge: Judge,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let folder = Folder::read(SHIPPED.as_ref())?;
    let searcher = folder.searcher_for(args.judge)?;
    let samples: Vec<(f64, f64)> = (0..args.games)
        .into_par_iter()
        .flat_map_iter(|number| play(searcher, args, number))
        .collect();
    let chance = |value: f64, (scale, power): (u32, f64)| {
        1.0 / (1.0 + (value.abs() / f64::from(scale)).powf(power).copysign(-value).exp())
    };
    let error = |curve| {
        samples.iter().map(|&(value, score)| (chance(value, curve) - score).powi(2)).sum::<f64>()
    };
    let curves = (100..3_000).step_by(10).flat_map(|scale| POWERS.map(|power| (scale, power)));
    let errors = curves.map(|curve| (error(curve), curve));
    let (_, curve) =
        errors.min_by(|one, other| one.0.total_cmp(&other.0)).expect("there are curves");
    println!(
        "The scale is {} and the power {}, from {} positions",
        curve.0,
        curve.1,
        samples.len()
    );
    for bin in 0..BINS {
        let said = samples.iter().map(|&(value, score)| (chance(value, curve), score));
        let inside =
            Vec::from_iter(said.filter(|it| ((it.0 * BINS as f64) as usize).min(BINS - 1) == bin));
        let mean = |part: fn(&(f64, f64)) -> f64| {
            100.0 * inside.iter().map(part).sum::<f64>() / inside.len().max(1) as f64
        };
        println!(
            "Said {:.0}%, scored {:.0}% in {}",
            mean(|it| it.0),
            mean(|it| it.1),
            inside.len()
        );
    }
    Ok(())
}

/// Each undecided position's value, and what its mover scored.
fn play(searcher: Searcher, args: &Args, number: u64) -> Vec<(f64, f64)> {
    let mut game =
        opening::random(searcher, OPENING_LEAD, false, &mut opening::rng(args.seed, number));
    let (mut values, mut winner): (Vec<(Colour, i32)>, _) = (Vec::new(), None);
    while winner.is_none()
        && !opening::is_long(&game)
        && let Some(BestMove { point, value, outlook }) = searcher.think(game.board(), args.nodes)
    {
        match outlook {
            Outlook::Wins { .. } => winner = Some(game.to_move()),
            Outlook::Loses { .. } => winner = Some(game.to_move().other()),
            Outlook::Open { .. } => values.push((game.to_move(), value)),
        }
        game.play(Action::Place(point)).expect("the search plays legal moves");
    }
    let score = |mover| winner.map_or(0.5, |winner| f64::from(winner == mover));
    values.into_iter().map(|(mover, value)| (value.into(), score(mover))).collect()
}
