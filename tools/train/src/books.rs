//! The books of even openings that matches start from.

use std::collections::BTreeSet;

use anyhow::Result;
use gomoku_engine::training::Searcher;
use gomoku_rules::{Game, Settings, Size, WinRule};
use rayon::prelude::*;

use crate::folder::{Folder, SHIPPED};
use crate::puzzles::canonical;
use crate::{opening, progress};

const OPENINGS: usize = 500;
/// Searches of these lengths must all find an opening this even. 150 is a chance of about 53%.
const NODES: [u64; 2] = [20_000, 200_000];
const LEAD: i32 = 150;
/// Apart from the seeds of the games that weights are fitted on.
const SEED: u64 = 1_000;
const BATCH: u64 = 100;

pub(crate) fn run() -> Result<()> {
    let searcher = Folder::read(SHIPPED.as_ref())?.searcher()?;
    for size in [Size::DEFAULT, Size::TOURNAMENT] {
        let (lines, book) =
            (size.lines(), book(searcher, Settings::standard(size, WinRule::ExactFive)));
        let heading = format!(
            "# Even openings for {lines}×{lines} under exact five, from `cargo train books`."
        );
        let path = format!("{}/../../tests/positions/book{lines}.txt", env!("CARGO_MANIFEST_DIR"));
        std::fs::write(path, format!("{heading}\n{}\n", book.join("\n")))?;
    }
    Ok(())
}

fn book(searcher: Searcher, settings: Settings) -> Vec<String> {
    let is_even = |game: &Game| {
        NODES.iter().all(|&nodes| {
            searcher.think(game.board(), nodes).is_some_and(|best| best.value.abs() <= LEAD)
        })
    };
    let even = |number| {
        let rng = &mut opening::rng(SEED + u64::from(settings.size().lines()), number);
        Some(opening::random_under(searcher, 2 * LEAD, settings, rng)).filter(is_even)
    };
    let batches = (0..).flat_map(|batch| {
        (batch * BATCH..(batch + 1) * BATCH).into_par_iter().filter_map(even).collect::<Vec<_>>()
    });
    let (bar, mut shapes) = (progress(OPENINGS as u64), BTreeSet::new());
    let games = batches.filter(|game| shapes.insert(canonical(game.board()))).take(OPENINGS);
    bar.wrap_iter(games).map(|game| game.move_text()).collect()
}

#[test]
fn a_turned_or_shifted_opening_has_the_same_shape() {
    let shape = |moves: &str| {
        let mut game = Game::new(Settings::default());
        moves.split(' ').for_each(|word| game.play(word.parse().unwrap()).unwrap());
        canonical(game.board())
    };
    assert_eq!(shape("g7 h7 g9"), shape("c3 c2 e3"));
    assert_ne!(shape("g7 h7 g9"), shape("g7 g9 h7"));
}
