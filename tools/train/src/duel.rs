//! Quick matches between two sets of weights. `cargo match` is the one that counts time.

use std::path::PathBuf;

use anyhow::Result;
use gomoku_elo::Results;
use gomoku_engine::training::{BestMove, Searcher};
use gomoku_rules::{Action, Game};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use crate::folder::{Folder, Judge, SHIPPED};
use crate::{opening, progress};

const OPENING_LEAD: i32 = 200;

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
    /// Play Renju, and not the other rules
    #[arg(long, conflicts_with = "network")]
    renju: bool,
    #[command(flatten)]
    judge: Judge,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let searchers = [
        Folder::read(&args.first)?.searcher_for(args.judge)?,
        Folder::read(&args.second)?.searcher_for(args.judge)?,
    ];
    let bar = progress(args.openings);
    let score = |number| {
        let start =
            start(searchers[1], args.nodes, args.renju, &mut opening::rng(args.seed, number));
        bar.inc(1);
        pair(searchers, &start, args.nodes)
    };
    let pairs: Vec<[usize; 2]> = (0..args.openings).into_par_iter().map(score).collect();
    bar.finish_and_clear();
    println!("{}", Results::from_iter(pairs));
    Ok(())
}

/// An opening that still looks even to a search as long as the game's. One that the same colour wins
/// both times would tell nothing.
pub(crate) fn start(searcher: Searcher, nodes: u64, is_renju: bool, rng: &mut Pcg32) -> Game {
    loop {
        let game = opening::random(searcher, OPENING_LEAD, is_renju, rng);
        if searcher
            .think(game.board(), nodes)
            .is_some_and(|best| best.value.abs() <= 2 * OPENING_LEAD)
        {
            return game;
        }
    }
}

/// The first searcher's half points with each colour.
pub(crate) fn pair([one, other]: [Searcher; 2], start: &Game, nodes: u64) -> [usize; 2] {
    [play([one, other], start.clone(), nodes), 2 - play([other, one], start.clone(), nodes)]
}

/// The half points of the searcher that moves first. A proof ends the game.
fn play(mut searchers: [Searcher; 2], mut game: Game, nodes: u64) -> usize {
    let mut if_mover_wins = 2;
    while !opening::is_long(&game) {
        let BestMove { point, outlook, .. } =
            searchers[0].think(game.board(), nodes).expect("it is not full");
        if outlook.is_win() {
            return if_mover_wins;
        }
        game.play(Action::Place(point)).expect("the search plays legal moves");
        searchers.reverse();
        if_mover_wins = 2 - if_mover_wins;
    }
    1
}
