//! Games of the engine against itself: all that it ever learns from.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gomoku_engine::Outlook;
use gomoku_engine::training::Searcher;
use gomoku_rules::Action;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use crate::folder::{Folder, Judge, SHIPPED};
use crate::record::SelfPlayGame;
use crate::{opening, progress};

const OPENING_LEAD: i32 = 900;
/// One move in so many is a slip, to one of the few likeliest. A search meets many slips.
const SLIP_ODDS: u32 = 16;
const SLIPS: usize = 6;
const GAMES_A_WRITE: u64 = 64;

#[derive(clap::Args)]
pub(crate) struct Args {
    file: PathBuf,
    /// How many the file is to hold
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// For each move
    #[arg(long, default_value_t = 5_000)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play Renju, and not the other rules
    #[arg(long, conflicts_with = "network")]
    renju: bool,
    #[arg(long, value_name = "FOLDER", default_value = SHIPPED)]
    weights: PathBuf,
    #[command(flatten)]
    judge: Judge,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let folder = Folder::read(&args.weights)?;
    let searcher = folder.searcher_for(args.judge)?;
    let (mut file, played) =
        resume(args, &folder).with_context(|| format!("can't play into {:?}", args.file))?;
    let bar = progress(args.games).with_position(played);
    for start in (played..args.games).step_by(GAMES_A_WRITE as usize) {
        let numbers = start..args.games.min(start + GAMES_A_WRITE);
        bar.set_position(start);
        let line = |number| format!("{}\n", play(searcher, args, number));
        file.write_all(numbers.into_par_iter().map(line).collect::<String>().as_bytes())?;
    }
    bar.finish_and_clear();
    println!("{} has {} games", args.file.display(), args.games.max(played));
    Ok(())
}

/// The file, less any line that a stop cut short, and how many games it has.
fn resume(args: &Args, folder: &Folder) -> Result<(File, u64)> {
    let (seed, nodes, weights) = (args.seed, args.nodes, folder.fingerprint());
    let kind = match (args.renju, args.judge.network) {
        (true, _) => "Renju self-play",
        (_, true) => "The network's self-play",
        _ => "Self-play",
    };
    let heading = format!("# {kind} by weights {weights:08x} with seed {seed} at {nodes} nodes\n");
    let mut file = File::options().read(true).append(true).create(true).open(&args.file)?;
    file.try_lock().context("another run is playing into it")?;
    let mut text = String::new();
    if file.read_to_string(&mut text)? == 0 {
        file.write_all(heading.as_bytes())?;
        return Ok((file, 0));
    }
    ensure!(text.starts_with(&heading), "it holds another run than {:?}", heading.trim());
    file.set_len(text.rfind('\n').map_or(0, |end| end as u64 + 1))?;
    Ok((file, text.matches('\n').count() as u64 - 1))
}

fn play(searcher: Searcher, args: &Args, number: u64) -> SelfPlayGame {
    let rng = &mut opening::rng(args.seed, number);
    let mut game = opening::random(searcher, OPENING_LEAD, args.renju, rng);
    let (mut values, mut outlook) =
        (vec![None; game.board().stone_count()], Outlook::Open { lead: 0 });
    // The search needs no weights for the last three moves of a win.
    while outlook < (Outlook::Wins { moves: 3 })
        && game.outcome().is_none()
        && !opening::is_long(&game)
    {
        let is_decided = outlook.is_win() || outlook.is_loss();
        let ranked =
            (!is_decided && rng.random_ratio(1, SLIP_ODDS)).then(|| searcher.ranked(game.board()));
        let (point, value) =
            match ranked.and_then(|all| all[..all.len().min(SLIPS)].choose(rng).copied()) {
                Some(slip) => (slip, None),
                None => {
                    let best = searcher.think(game.board(), args.nodes).expect("it is not full");
                    outlook = best.outlook;
                    (best.point, Some(best.value))
                }
            };
        game.play(Action::Place(point)).expect("the search plays legal moves");
        values.push(value);
    }
    SelfPlayGame { game, values }
}

#[test]
fn a_run_that_is_cut_short_and_resumed_gives_the_same_games() {
    let folder = tempfile::tempdir().unwrap();
    let args = |name, games, seed| Args {
        file: folder.path().join(name),
        games,
        nodes: 300,
        seed,
        renju: false,
        judge: Judge { network: false },
        weights: crate::folder::shipped(),
    };
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    run(&args("whole", 6, 1)).unwrap();
    run(&args("cut", 3, 1)).unwrap();
    std::fs::write(folder.path().join("cut"), &read("cut")[..read("cut").len() - 9]).unwrap();
    run(&args("cut", 6, 1)).unwrap();
    assert!(run(&args("cut", 9, 2)).is_err());
    let mut other = Folder::read(&crate::folder::shipped()).unwrap();
    other.weights[0] ^= 1;
    other.write(folder.path()).unwrap();
    assert!(run(&Args { weights: folder.path().into(), ..args("cut", 9, 1) }).is_err());
    assert_eq!(read("cut"), read("whole"));
    assert!(
        read("whole")
            .lines()
            .skip(1)
            .all(|line| line.parse::<SelfPlayGame>().unwrap().to_string() == line)
    );
}
