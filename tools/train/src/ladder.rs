//! Measures the ladder, and moves the rungs between each two levels until their steps are even.

use std::fmt::Write;
use std::ops::RangeInclusive;

use anyhow::{Context, Result, ensure};
use gomoku_elo::Results;
use gomoku_engine::{Level, training};
use gomoku_rules::{Colour, Game, Opening};
use rayon::prelude::*;

use crate::opening::{layout, settings};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../core/engine/ladder.txt");
const HEADER: &str = "# Written by `cargo train ladder --write`. A line is a rung: level, boost, rating, first-move edge.\n";
const PROMISED: RangeInclusive<f64> = 0.60..=0.80;
/// Steps are evened out until all lie in here, which leaves room for chance.
const AIMED_AT: RangeInclusive<f64> = 0.63..=0.78;
const MAX_ROUNDS: usize = 4;
const EASY_RATING: f64 = 400.0;
/// These stand in for Master's clock: its shortest time, 0.3 s, on a server's core.
const MASTER_NODES: u64 = 350_000;
const EXPERT_NODES: f64 = 4_096.0;
/// The tables need about this many times the network's nodes to play as well.
const NETWORK_WORTH: f64 = 8.0;
const DRAWN_AT_STONES: usize = 120;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Move the rungs where the steps are uneven, and write core/engine/ladder.txt
    #[arg(long)]
    write: bool,
    /// Only the steps from this level to the next
    #[arg(long, value_parser = ["easy", "medium", "hard", "expert"])]
    above: Vec<String>,
    /// Only the steps above this rung, with the rungs left where they are
    #[arg(long, value_name = "RUNG", conflicts_with = "above")]
    from: Option<usize>,
    /// For each step. Each is played with both colours
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(2..))]
    openings: u64,
    /// Another seed gives other games
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Clone, Copy)]
struct MeasuredRung {
    level: Level,
    /// The number that is tuned. The engine reads it as an attention, a chance or a count of nodes,
    /// depending on the level. 0 is the level itself.
    boost: u32,
    /// Its Elo over the rung below.
    step: f64,
    edge: f64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut ladder = read(&std::fs::read_to_string(FILE)?).context("ladder.txt is garbled")?;
    let levels = Vec::from_iter((0..ladder.len()).filter(|&at| ladder[at].boost == 0));
    ensure!(args.from.is_none_or(|number| number < ladder.len()), "no rung is above that one");
    let mut is_as_promised = true;
    for pair in levels.windows(2) {
        let foot = args.from.map_or(pair[0], |number| number.saturating_sub(1).max(pair[0]));
        let name = ladder[pair[0]].level.name();
        if foot >= pair[1] || !args.above.is_empty() && !args.above.iter().any(|it| it == name) {
            continue;
        }
        let flight = &mut ladder[foot..=pair[1]];
        let mut scores = measure(flight, foot + 1, args);
        for _ in (1..MAX_ROUNDS).filter(|_| args.write && args.from.is_none()) {
            if scores.iter().all(|score| AIMED_AT.contains(score)) {
                break;
            }
            even_out(flight);
            scores = measure(flight, foot + 1, args);
        }
        is_as_promised &= scores.iter().all(|score| PROMISED.contains(score));
        if args.write {
            measure_edges(flight, args);
            std::fs::write(FILE, write(&ladder)?)?;
        }
    }
    ensure!(is_as_promised, "a step is outside 60 to 80%");
    Ok(())
}

/// The score of each rung but the first, against the one below.
fn measure(flight: &mut [MeasuredRung], first_number: usize, args: &Args) -> Vec<f64> {
    let above_the_first = 1..flight.len();
    let step = |at: usize| {
        let (upper, lower) = (flight[at], flight[at - 1]);
        let both_colours = |number: u64| {
            let (seed, start) = (args.seed << 32 | number, layout(args.seed << 32 | number));
            [play([upper, lower], start.clone(), seed), 2 - play([lower, upper], start, seed)]
        };
        let pairs: Vec<[usize; 2]> = (0..args.openings).into_par_iter().map(both_colours).collect();
        let score = pairs.iter().flatten().sum::<usize>() as f64 / (4 * pairs.len()) as f64;
        let (name, results) = (upper.level.name(), Results::from_iter(pairs));
        println!("Rung {} ({name} {}): {results}", first_number + at, upper.boost);
        flight[at].step = gomoku_elo::elo(score);
        score
    };
    above_the_first.map(step).collect()
}

/// Puts each rung where the measured steps say that an equal share of the climb lies.
fn even_out(flight: &mut [MeasuredRung]) {
    let is_by_nodes = flight[0].level == Level::Expert;
    let last = flight.len() - 1;
    let worth = |rung: MeasuredRung| if rung.level == Level::Master { NETWORK_WORTH } else { 1.0 };
    // Strength is nearer to linear in the logarithm of the nodes.
    let place = |at: usize| match (is_by_nodes, at) {
        (true, 0) => EXPERT_NODES.ln(),
        (true, _) if at == last => (MASTER_NODES as f64 * NETWORK_WORTH).ln(),
        (true, _) => (f64::from(flight[at].boost) * worth(flight[at])).ln(),
        (false, _) if at == last => 1_000.0,
        (false, _) => f64::from(flight[at].boost),
    };
    let places = Vec::from_iter((0..=last).map(place));
    let steps = Vec::from_iter(flight[1..].iter().map(|rung| rung.step.max(1.0)));
    let share = steps.iter().sum::<f64>() / last as f64;
    for (at, rung) in flight.iter_mut().enumerate().take(last).skip(1) {
        let (mut below, mut left) = (0, share * at as f64);
        while left > steps[below] {
            (left, below) = (left - steps[below], below + 1);
        }
        let place = places[below] + (places[below + 1] - places[below]) * left / steps[below];
        let boost = if is_by_nodes { place.exp() / worth(*rung) } else { place };
        rung.boost = boost.round().max(1.0) as u32;
    }
}

/// The first move's worth is measured for each rung against itself. Those above Expert are too slow
/// for that, and take Expert's.
fn measure_edges(flight: &mut [MeasuredRung], args: &Args) {
    let expert = flight[0].edge;
    for rung in flight {
        let game =
            |number| play([*rung; 2], Game::new(settings(number, Opening::Standard)), number);
        rung.edge = match (rung.level, rung.boost) {
            (Level::Expert, 1..) | (Level::Master, _) => expert,
            _ => {
                let half_points: usize = (0..2 * args.openings).into_par_iter().map(game).sum();
                gomoku_elo::elo(half_points as f64 / (4 * args.openings) as f64)
            }
        };
    }
}

/// Black's half points.
fn play(rungs: [MeasuredRung; 2], mut game: Game, seed: u64) -> usize {
    while game.outcome().is_none() && game.board().stone_count() < DRAWN_AT_STONES {
        let MeasuredRung { level, boost, .. } = rungs[game.to_move() as usize];
        let action =
            training::boosted(level, boost, seed).act(&game, None, &|nodes| nodes >= MASTER_NODES);
        game.play(action.expect("the game is not over")).expect("it plays legally");
    }
    game.winning_colour().map_or(1, |winner| 2 * usize::from(winner == Colour::Black))
}

fn read(text: &str) -> Option<Vec<MeasuredRung>> {
    let mut below = EASY_RATING;
    let rung = |line: &str| {
        let [level, boost, rating, edge] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let rating: f64 = rating.parse().ok()?;
        let step = rating - std::mem::replace(&mut below, rating);
        Some(MeasuredRung {
            level: Level::from_name(level)?,
            boost: boost.parse().ok()?,
            step,
            edge: edge.parse().ok()?,
        })
    };
    text.lines().filter(|line| !line.starts_with('#')).map(rung).collect()
}

fn write(ladder: &[MeasuredRung]) -> Result<String> {
    let (mut text, mut rating) = (String::from(HEADER), EASY_RATING);
    for MeasuredRung { level, boost, step, edge } in ladder {
        rating += step.round();
        writeln!(text, "{} {boost} {rating} {}", level.name(), edge.round() as i32)?;
    }
    Ok(text)
}
