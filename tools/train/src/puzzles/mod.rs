//! Makes the app's rated puzzles from games between the rungs. It counts nodes, not time, so one
//! version of the engine always makes the same ones.

mod proof;
mod rating;
pub(crate) mod renju;
mod theme;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::Result;
use gomoku_engine::{Computer, Level, Rung};
use gomoku_rules::{Board, Colour, Game, Point, Size};
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use self::proof::{Goal, Puzzle};
use self::theme::Theme;
use crate::opening;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../core/app/rated-puzzles.txt");
const HEADER: &str =
    "# Made by `cargo train puzzles`, for exact five. A line is size;goal;rating;themes;moves.\n";
const SIZES: [Size; 2] = [Size::DEFAULT, Size::TOURNAMENT];
const STONES: std::ops::RangeInclusive<usize> = 10..=48;
/// Puzzles from one game differ by at least this many stones.
const APART: usize = 7;
/// Games are searched this many at a time, all for the themes that were short at the start.
const BATCH: u64 = 64;

/// The puzzles so far, counted by their board and their first theme.
#[derive(Default)]
struct Collection {
    puzzles: Vec<Puzzle>,
    counts: BTreeMap<(u8, Theme), usize>,
    seen: BTreeSet<Vec<(Point, bool)>>,
}

pub(crate) fn run() -> Result<()> {
    let wanted = SIZES.len() * Theme::ALL.iter().map(|theme| theme.quota()).sum::<usize>();
    let (bar, mut collection) = (crate::progress(wanted as u64), Collection::default());
    for first in (0..).step_by(BATCH as usize) {
        let from_game = |seed| collection.find_in(play_out(opening::layout(seed), seed));
        let found: Vec<Puzzle> =
            (first..first + BATCH).into_par_iter().flat_map_iter(from_game).collect();
        found.into_iter().for_each(|puzzle| collection.add(puzzle));
        bar.set_position(collection.puzzles.len() as u64);
        if collection.puzzles.len() == wanted {
            break;
        }
    }
    bar.finish_and_clear();
    let mut lines: Vec<String> = collection.puzzles.par_iter().map(line).collect::<Result<_>>()?;
    let moves = |line: &str| line.trim_end().rsplit(';').next().map(str::to_owned);
    let in_sets =
        BTreeSet::from_iter(include_str!("../../../../core/app/puzzles.txt").lines().map(moves));
    lines.retain(|line| !in_sets.contains(&moves(line)));
    Ok(std::fs::write(FILE, HEADER.to_owned() + &lines.concat())?)
}

/// The middle rungs miss wins and walk into them, as people do.
fn play_out(mut game: Game, seed: u64) -> Game {
    let medium = Rung::from(Level::Medium).number();
    let rungs = Vec::from_iter((medium - 2..=medium).filter_map(Rung::new));
    let rng = &mut opening::rng(0, seed);
    let players =
        [(); 2].map(|()| Computer::at_rung(*rungs.choose(rng).expect("there are rungs"), seed));
    while game.board().stone_count() < *STONES.end()
        && let Some(action) = players[game.to_move() as usize].act(&game, None, &|_| false)
    {
        game.play(action).expect("it plays legally");
    }
    game
}

impl Collection {
    fn has_room(&self, size: Size, theme: Theme) -> bool {
        self.counts.get(&(size.lines(), theme)).is_none_or(|&count| count < theme.quota())
    }

    fn find_in(&self, mut game: Game) -> Vec<Puzzle> {
        let (size, mut found) = (game.board().size(), Vec::new());
        while STONES.contains(&game.board().stone_count()) {
            let puzzle = Puzzle::at(&game, &|theme| self.has_room(size, theme));
            game.rewind(game.history().len() - if puzzle.is_some() { APART } else { 1 });
            found.extend(puzzle);
        }
        found
    }

    fn add(&mut self, puzzle: Puzzle) {
        let (board, theme) = (puzzle.game.board(), puzzle.themes[0]);
        if self.has_room(board.size(), theme) && self.seen.insert(canonical(board)) {
            *self.counts.entry((board.size().lines(), theme)).or_default() += 1;
            self.puzzles.push(puzzle);
        }
    }
}

fn line(puzzle: &Puzzle) -> Result<String> {
    let names = |points: Vec<Point>| Vec::from_iter(points.iter().map(Point::to_string)).join(" ");
    let goal = match puzzle.goal {
        Goal::Win(moves) => format!("win {moves}"),
        Goal::Defend => format!("defend {}", names(puzzle.answers.clone())),
    };
    let themes = Vec::from_iter(puzzle.themes.iter().map(|theme| theme.name())).join(" ");
    let (size, stones) =
        (puzzle.game.board().size().lines(), names(puzzle.game.stones().collect()));
    let mut line = String::new();
    writeln!(line, "{size};{goal};{};{themes};{stones}", rating::of(puzzle))?;
    Ok(line)
}

/// The same for every turn, mirror image and shift of a position.
pub(crate) fn canonical(board: &Board) -> Vec<(Point, bool)> {
    let images = (0..Size::SYMMETRIES).map(|symmetry| image_in_corner(board, symmetry));
    images.min().unwrap_or_default()
}

/// The stones under one symmetry, shifted as far towards a1 as they go, and whether each is black.
fn image_in_corner(board: &Board, symmetry: usize) -> Vec<(Point, bool)> {
    let mut stones = Vec::new();
    for (point, colour) in board.stones() {
        stones.push((board.size().images(point)[symmetry], colour == Colour::Black));
    }
    let left = stones.iter().map(|(point, _)| point.column).min().unwrap_or(0);
    let bottom = stones.iter().map(|(point, _)| point.row).min().unwrap_or(0);
    for (point, _) in &mut stones {
        *point = Point::new(point.column - left, point.row - bottom);
    }
    stones.sort();
    stones
}
