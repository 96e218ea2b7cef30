//! Trains the network on the games' values and moves. candle gives the gradients and the optimiser.

mod factors;
mod model;
mod points;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use candle_core::{Device, Tensor};
use candle_nn::{AdamW, Optimizer, ParamsAdamW};
use gomoku_engine::training::Searcher;
use gomoku_engine::training::network::{Input, Sample};
use gomoku_rules::Point;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use self::model::Model;
use self::points::Points;
use crate::folder::{Folder, SHIPPED};
use crate::progress;
use crate::record::{self, SelfPlayGame};

const BATCH: usize = 1_024;
const RATE: f64 = 0.008;
const WARM_UP_STEPS: f64 = 100.0;
const SHARED: ParamsAdamW =
    ParamsAdamW { lr: RATE, beta1: 0.9, beta2: 0.995, eps: 1e-8, weight_decay: 0.02 };
/// A line's own weights learn only from a gradient that stands out, and decay faster.
const BY_ROW: ParamsAdamW = ParamsAdamW { eps: 3e-6, weight_decay: 0.1, ..SHARED };
/// One position in so many is shown without its last stones, as near the root of a search.
const FORGETTING_ODDS: u32 = 32;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to write
    out: PathBuf,
    /// Files of games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The tables that it corrects, and the margins to keep
    #[arg(long, value_name = "FOLDER", default_value = SHIPPED)]
    weights: PathBuf,
    /// How often it sees each position
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..))]
    epochs: u64,
    /// How much of a position's target comes from the next one's, and not from its own search
    #[arg(long, default_value_t = 0.88)]
    foresight: f32,
    /// The weight of the policy's loss, where the value's is 1
    #[arg(long, default_value_t = 0.04)]
    policy: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Example {
    sample: Sample,
    chance: f32,
    best: Option<Point>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    ensure!((0.0..=1.0).contains(&args.foresight), "the foresight must be from 0 to 1");
    let mut folder = Folder::read(&args.weights)?;
    let (searcher, records) = (folder.searcher()?, record::read_all(&args.games)?);
    let [training, held_out]: [Vec<_>; 2] = record::split(&records).map(|games| {
        games.flat_map_iter(|game| examples(searcher, game, args.foresight)).collect()
    });
    drop(records);
    ensure!(
        !training.is_empty() && !held_out.is_empty(),
        "too few moves have values, in games of exact five on 13×13 or 15×15"
    );
    let model = train(&training, args)?;
    let (mut value, mut policy) = (0.0, 0.0);
    for batch in Vec::from_iter(&held_out).chunks(BATCH) {
        let losses = losses(&model, batch, || 2)?;
        value += losses.0.to_scalar::<f32>()?;
        policy += losses.1.to_scalar::<f32>()?;
    }
    let choices = held_out.iter().filter(|it| it.best.is_some()).count();
    println!(
        "From {} positions. Held-out loss: value {:.4}, policy {:.3}",
        training.len(),
        value / held_out.len() as f32,
        policy / choices as f32
    );
    folder.network = model.bytes()?;
    folder.write(&args.out)
}

fn examples(searcher: Searcher, record: &SelfPlayGame, foresight: f32) -> Vec<Example> {
    let example = |(sample, target): (Option<Sample>, Option<record::Target>)| {
        let (sample, target) = sample.zip(target)?;
        let best = target.best.filter(|&point| sample.offers_choice_of(point));
        Some(Example { sample, chance: target.chance, best })
    };
    searcher
        .samples(&record.game)
        .into_iter()
        .zip(record.targets(foresight))
        .filter_map(example)
        .collect()
}

fn train(examples: &[Example], args: &Args) -> Result<Model> {
    let rng = &mut Pcg32::seed_from_u64(args.seed);
    let (model, mut order) = (Model::new(rng)?, Vec::from_iter(examples));
    let mut optimisers =
        [AdamW::new(model.shared(), SHARED)?, AdamW::new(vec![model.by_row.clone()], BY_ROW)?];
    let steps = args.epochs * examples.len().div_ceil(BATCH) as u64;
    let bar = progress(steps);
    for _ in 0..args.epochs {
        order.shuffle(rng);
        for batch in order.chunks(BATCH) {
            let known =
                || if rng.random_ratio(1, FORGETTING_ODDS) { rng.random_range(0..2) } else { 2 };
            let (value, policy) = losses(&model, batch, known)?;
            let gradients = ((value + (policy * args.policy)?)? / BATCH as f64)?.backward()?;
            let step = bar.position() as f64;
            let share =
                ((step + 1.0) / WARM_UP_STEPS).min(1.5 * (1.0 - step / steps as f64)).min(1.0);
            for optimiser in &mut optimisers {
                optimiser.set_learning_rate(RATE * share);
                optimiser.step(&gradients)?;
            }
            bar.inc(1);
        }
    }
    bar.finish_and_clear();
    Ok(model)
}

/// The summed cross-entropy of the values, and of the moves.
fn losses(
    model: &Model,
    batch: &[&Example],
    mut last_stones_known: impl FnMut() -> usize,
) -> Result<(Tensor, Tensor)> {
    let points: Points = batch.iter().map(|it| it.sample.inputs(last_stones_known())).collect();
    let samples = Vec::from_iter(batch.iter().map(|it| &it.sample));
    let (odds, scores) = model.judge(&samples, &points)?;
    let chances = Tensor::from_iter(batch.iter().map(|it| it.chance), &Device::Cpu)?;
    let value = ((odds.exp()? + 1.0)?.log()? - (&odds * chances)?)?;

    let place = |(example, points): (&&Example, &Vec<Input>)| {
        let mut moves = points.iter().filter(|it| it.places.is_some());
        moves.position(|it| Some(it.point) == example.best).unwrap_or(0) as u32
    };
    let best = Tensor::from_iter(batch.iter().zip(points.iter()).map(place), &Device::Cpu)?;
    let counts =
        Tensor::from_iter(batch.iter().map(|it| f32::from(it.best.is_some())), &Device::Cpu)?;
    let policy =
        (scores.exp()?.sum(1)?.log()? - scores.gather(&best.unsqueeze(1)?, 1)?.squeeze(1)?)?;
    Ok((value.sum_all()?, (policy * counts)?.sum_all()?))
}
