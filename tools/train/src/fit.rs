//! Fits the tables: the evaluation to the games' values, and the policy to their moves.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gomoku_engine::training::{self, Meaning, Searcher, WEIGHTS};
use gomoku_rules::{Colour, WinRule};
use rayon::prelude::*;

use crate::examples::{self, Example, POLICY_UNIT, VALUE_UNIT};
use crate::folder::{Folder, SHIPPED};
use crate::record::{self, SelfPlayGame};
use crate::sharing::Sharing;
use crate::{lbfgs, progress};

const EXAMPLES_A_TASK: usize = 8_192;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write
    out: PathBuf,
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The margins to keep, and the weights to compare with
    #[arg(long, value_name = "FOLDER", default_value = SHIPPED)]
    weights: PathBuf,
    /// For the evaluation. The policy needs a third as many
    #[arg(long, default_value_t = 240, value_parser = clap::value_parser!(u64).range(3..))]
    steps: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut folder = Folder::read(&args.weights)?;
    let searcher = folder.searcher()?;
    let records = record::read_all(&args.games)?;
    let is_renju = |record: &&SelfPlayGame| record.game.settings().rule() == WinRule::Renju;
    let renju_games = records.iter().filter(is_renju).count();
    ensure!(
        [0, records.len()].contains(&renju_games),
        "Renju is fitted apart from the other rules"
    );
    let data = Data { searcher, records: &records, steps: args.steps };
    if renju_games == 0 {
        folder.weights = data.fit(&Colour::ALL, &[0; 2 * WEIGHTS], &folder.weights)?;
    } else {
        // Renju's weights depart from the usual ones only as far as its games demand.
        let (black, white) = folder.renju.split_at(2 * WEIGHTS);
        let black = data.fit(&[Colour::Black], &folder.weights, black)?;
        folder.renju = [black, data.fit(&[Colour::White], &folder.weights, white)?].concat();
    }
    folder.write(&args.out)
}

#[derive(Clone, Copy)]
struct Data<'a> {
    searcher: Searcher,
    records: &'a [SelfPlayGame],
    steps: u64,
}

impl Data<'_> {
    /// The weights for when one of `movers` is to move. The penalty draws them to `prior`.
    fn fit(&self, movers: &[Colour], prior: &[u8], old: &[u8]) -> Result<Vec<u8>> {
        let (Self { searcher, records, steps }, meanings) = (*self, training::meanings());
        let read = |bytes: &[u8]| {
            let weights =
                bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)));
            weights
                .zip(&meanings)
                .map(|(weight, &meaning)| weight / unit(meaning))
                .collect::<Vec<_>>()
        };
        let [(standings, choices), (test_standings, test_choices)] =
            record::split(records).map(|games| {
                let (standings, choices): (Vec<_>, Vec<_>) =
                    games.map(|game| examples::from(searcher, game, movers)).unzip();
                (
                    standings.into_iter().flatten().collect::<Vec<_>>(),
                    choices.into_iter().flatten().collect::<Vec<_>>(),
                )
            });
        let counts = [standings.len(), choices.len(), test_standings.len(), test_choices.len()];
        ensure!(!counts.contains(&0), "too few moves of these games have values");

        // The two share no weight, so each leaves the other's as they are.
        let (sharing, prior) = (Sharing::new(&meanings), read(prior));
        let values = fit(&sharing, &prior, &standings, steps);
        let both = fit(&sharing, &values, &choices, steps / 3);
        let exact = |at: usize| (both[at] * unit(meanings[at])).round();
        // A few are clipped in the shipped tables too. They are for rare patterns of several fours.
        let clipped = (0..WEIGHTS).filter(|&at| f32::from(exact(at) as i16) != exact(at)).count();
        println!("{clipped} of {WEIGHTS} weights were clipped to 16 bits");
        let bytes = Vec::from_iter((0..WEIGHTS).flat_map(|at| (exact(at) as i16).to_le_bytes()));
        let (old, new) = (read(old), read(&bytes));
        report("Evaluation", standings.len(), &test_standings, [&old, &new]);
        report("Policy", choices.len(), &test_choices, [&old, &new]);
        Ok(bytes)
    }
}

/// What a weight is stored as, for each 1 of log odds.
fn unit(meaning: Meaning) -> f32 {
    match meaning {
        Meaning::Potential { parts, .. } => VALUE_UNIT * parts as f32,
        Meaning::Threats { .. } => VALUE_UNIT,
        Meaning::Policy { .. } | Meaning::Setting => POLICY_UNIT,
    }
}

fn fit(sharing: &Sharing, prior: &[f32], examples: &[impl Example], steps: u64) -> Vec<f32> {
    let mut curvatures = vec![0.0; WEIGHTS];
    examples.iter().for_each(|example| example.add_curvature(&mut curvatures));
    let curvatures: Vec<f32> =
        sharing.gather(&curvatures, |it| it * it).iter().map(|it| it + 1.0).collect();
    let bar = progress(steps);
    let weights = |parts: &[f32]| {
        Vec::from_iter(
            sharing.weights(parts).iter().zip(prior).map(|(change, weight)| change + weight),
        )
    };
    let objective = |parts: &[f32]| {
        let (loss, gradient) = total(examples, &weights(parts));
        let penalty: f64 = parts.iter().map(|&part| f64::from(part * part) / 2.0).sum();
        let gradient = sharing.gather(&gradient, |factor| factor);
        bar.inc(1);
        (loss + penalty, gradient.iter().zip(parts).map(|(partial, part)| partial + part).collect())
    };
    let weights = weights(&lbfgs::minimise(objective, &curvatures, steps));
    bar.finish_and_clear();
    weights
}

/// The loss and its gradient. The tasks are summed in order, so the number of cores does not matter.
fn total(examples: &[impl Example], weights: &[f32]) -> (f64, Vec<f32>) {
    let tasks: Vec<(f64, Vec<f32>)> = (examples.par_chunks(EXAMPLES_A_TASK))
        .map(|some| {
            let mut gradient = vec![0.0; WEIGHTS];
            (
                some.iter().map(|example| f64::from(example.loss(weights, &mut gradient))).sum(),
                gradient,
            )
        })
        .collect();
    let mut gradient = vec![0.0; WEIGHTS];
    for (_, some) in &tasks {
        gradient.iter_mut().zip(some).for_each(|(sum, partial)| *sum += partial);
    }
    (tasks.iter().map(|task| task.0).sum(), gradient)
}

fn report(name: &str, fitted: usize, held_out: &[impl Example], weights: [&[f32]; 2]) {
    let [old, new] = weights.map(|weights| total(held_out, weights).0 / held_out.len() as f64);
    println!(
        "{name}: fitted on {fitted} positions. The loss on others went from {old:.4} to {new:.4}"
    );
}
