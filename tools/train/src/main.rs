//! The engine's trainer: `cargo train --help`. docs/training.md has the recipe.

mod books;
mod chance;
mod duel;
mod examples;
mod fit;
mod folder;
mod ladder;
mod lbfgs;
mod network;
mod opening;
mod puzzles;
mod record;
mod repeats;
mod self_play;
mod sharing;
mod speed;
mod tune;

use std::process::ExitCode;

use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

/// Every step is seeded, and gives the same result on any number of cores
#[derive(Parser)]
#[command(bin_name = "cargo train")]
enum Step {
    /// Play games against itself, into a file. Stop it at any time: it resumes there
    Play(self_play::Args),
    /// Fit the tables on such games
    Fit(fit::Args),
    /// Train the network on such games
    Network(network::Args),
    /// Tune the search's margins by games between two nudged copies
    Tune(tune::Args),
    /// Play two folders of weights against each other, at equal nodes
    Duel(duel::Args),
    /// Play each rung of the ladder against the one below, and even out the steps
    Ladder(ladder::Args),
    /// Learn lines that beat a rung, and see how often they win again
    Repeats(repeats::Args),
    /// Fit the curve that turns the search's value into a winning chance
    Chance(chance::Args),
    /// Time the tables, the network, and the network without vector instructions
    Speed,
    /// Make the books of even openings that matches start from again
    Books,
    /// Make the app's rated puzzles again, from the rungs' games
    Puzzles,
    /// Make the app's Renju puzzles again
    RenjuPuzzles,
}

fn main() -> ExitCode {
    let result = match Step::parse() {
        Step::Play(args) => self_play::run(&args),
        Step::Fit(args) => fit::run(&args),
        Step::Network(args) => network::run(&args),
        Step::Speed => speed::run(),
        Step::Tune(args) => tune::run(&args),
        Step::Ladder(args) => ladder::run(&args),
        Step::Repeats(args) => repeats::run(&args),
        Step::Duel(args) => duel::run(&args),
        Step::Chance(args) => chance::run(&args),
        Step::Books => books::run(),
        Step::Puzzles => puzzles::run(),
        Step::RenjuPuzzles => puzzles::renju::run(),
    };
    result.map(|()| ExitCode::SUCCESS).unwrap_or_else(|error| {
        eprintln!("train: {error:#}");
        ExitCode::FAILURE
    })
}

fn progress(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} left  {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}
