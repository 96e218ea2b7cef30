//! Learns winning lines by heart, as a player would, and measures how often each wins again.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use gomoku_engine::{Computer, Level, Rung};
use gomoku_rules::{Action, Colour, Game, Opening, Point, Size};
use rayon::prelude::*;

use crate::opening::settings;

/// No line may win again more often than this.
const LIMIT_PERCENT: u64 = 20;
/// This stands in for Master's clock.
const MASTER_NODES: u64 = 350_000;
/// Nobody learns a longer game by heart.
const MAX_STONES: usize = 50;
/// The learner has seen this many replies in each position, and prepares for the commonest.
const REPLIES_SEEN: u64 = 5;
/// Every line is tried this often, and the most promising ones are then measured on fresh seeds.
const TRIALS: u64 = 10;
const FINALISTS: usize = 3;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The rungs to try. Without any, all from Medium up
    rungs: Vec<u8>,
    /// The games in which to look for a win, on both boards and with both colours
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// How often the best lines are played again
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    replays: u64,
}

/// A game that the learner won.
struct LearntWin {
    game: Game,
    learner: Colour,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut rungs = Vec::new();
    for &number in &args.rungs {
        rungs.push(Rung::new(number).with_context(|| format!("there is no rung {number}"))?);
    }
    if rungs.is_empty() {
        rungs.extend(Rung::all().filter(|&rung| rung >= Level::Medium.into()));
    }
    let mut worst_percent = 0;
    for rung in rungs {
        let games = (0..args.games).into_par_iter();
        let mut lines: Vec<LearntWin> = games.filter_map(|number| learn(rung, number)).collect();
        lines.sort_by_cached_key(|line| std::cmp::Reverse(wins(line, rung, 1_000, TRIALS)));
        let percent = |line| 100 * wins(line, rung, 2_000, args.replays) / args.replays;
        let best = lines.iter().take(FINALISTS).map(|line| (percent(line), line.game.move_text()));
        let (percent, moves) = best.max().unwrap_or_default();
        println!(
            "Rung {}: {} lines. The best wins {percent}%: {moves}",
            rung.number(),
            lines.len()
        );
        worst_percent = worst_percent.max(percent);
    }
    ensure!(worst_percent <= LIMIT_PERCENT, "a line wins again more than one time in five");
    Ok(())
}

fn reply(rung: Rung, seed: u64, game: &Game) -> Point {
    match Computer::at_rung(rung, seed).act(game, None, &|nodes| nodes >= MASTER_NODES) {
        Some(Action::Place(point)) => point,
        other => unreachable!("a live game with the Standard opening has a move, not {other:?}"),
    }
}

/// Plays a stronger rung against this one's likeliest replies.
fn learn(rung: Rung, number: u64) -> Option<LearntWin> {
    let teacher = Rung::new(rung.number() + 5).unwrap_or(Level::Master.into());
    // The first player wins more often, and sooner.
    let learner = if number % 8 < 6 { Colour::Black } else { Colour::White };
    let mut game = Game::new(settings(number, Opening::Standard));
    while game.outcome().is_none() && game.board().stone_count() < MAX_STONES {
        let point = if game.to_move() == learner {
            reply(teacher, number, &game)
        } else {
            likeliest_reply(rung, number, &game)
        };
        game.play(Action::Place(point)).ok()?;
    }
    (game.winning_colour() == Some(learner)).then_some(LearntWin { game, learner })
}

fn likeliest_reply(rung: Rung, number: u64, game: &Game) -> Point {
    let mut counts = BTreeMap::new();
    for seed in 0..REPLIES_SEEN {
        *counts.entry(reply(rung, 10_000 + number * REPLIES_SEEN + seed, game)).or_insert(0) += 1;
    }
    counts.into_iter().max_by_key(|&(_, count)| count).expect("there are replies").0
}

fn wins(line: &LearntWin, rung: Rung, first_seed: u64, replays: u64) -> u64 {
    let seeds = (first_seed..first_seed + replays).into_par_iter();
    seeds.filter(|&seed| wins_again(line, rung, seed)).count() as u64
}

/// The learner turns the line to fit the replies as well as it can, and plays on whatever they are.
fn wins_again(line: &LearntWin, rung: Rung, seed: u64) -> bool {
    let size = line.game.board().size();
    let mut game = Game::new(line.game.settings());
    let mut symmetries = Vec::from_iter(0..Size::SYMMETRIES);
    for learnt in line.game.stones() {
        let images = size.images(learnt);
        let point = if game.to_move() == line.learner {
            let five = game.board().winning_points(line.learner).next();
            five.unwrap_or(images[symmetries[0]])
        } else {
            reply(rung, seed, &game)
        };
        if symmetries.iter().any(|&symmetry| images[symmetry] == point) {
            symmetries.retain(|&symmetry| images[symmetry] == point);
        }
        if game.play(Action::Place(point)).is_err() || game.outcome().is_some() {
            break;
        }
    }
    game.winning_colour() == Some(line.learner)
}
