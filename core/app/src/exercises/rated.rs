//! The rated puzzles, which `cargo train puzzles` makes.

use std::sync::LazyLock;

use gomoku_engine::{Level, Rung};
use gomoku_rules::Size;

use super::puzzle::{Puzzle, data_lines};

#[derive(Debug)]
pub(crate) struct Rated {
    pub(crate) puzzle: Puzzle,
    pub(crate) id: u32,
    pub(crate) rating: i32,
    /// Their names, the most telling first.
    pub(crate) themes: Vec<&'static str>,
}

impl Rated {
    /// In the order of their ids, which mixes the themes and the boards.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Rated>> = LazyLock::new(|| {
            let mut all: Vec<Rated> = data_lines(include_str!("../../rated-puzzles.txt"))
                .map(|line| Rated::read(line).expect("rated-puzzles.txt is well formed"))
                .collect();
            all.sort_by_key(|rated| rated.id);
            all
        });
        &ALL
    }

    /// Reads `size;solution;rating;themes;stones`.
    fn read(line: &'static str) -> Option<Self> {
        let fields: Vec<&str> = line.split(';').collect();
        let [size, solution, rating, themes, stones] = fields[..] else { return None };
        let size = Size::new(size.parse().ok()?).ok()?;
        let puzzle = Puzzle::from_words(size, solution, stones)?;
        Some(Self {
            id: puzzle.id(),
            puzzle,
            rating: rating.parse().ok()?,
            themes: themes.split(' ').collect(),
        })
    }

    pub(crate) fn with_id(id: u32) -> Option<&'static Self> {
        let index = Self::all().binary_search_by_key(&id, |rated| rated.id).ok()?;
        Some(&Self::all()[index])
    }

    /// Everyone's puzzle for a day. It is one that Medium solves and the weakest rungs don't.
    pub(crate) fn of_day(day: i64) -> &'static Self {
        static POOL: LazyLock<Vec<&Rated>> = LazyLock::new(|| {
            let easy = Rung::from(Level::Easy).rating();
            let medium = Rung::from(Level::Medium).rating();
            let ratings = easy.midpoint(medium)..=medium;
            Rated::all().iter().filter(|rated| ratings.contains(&rated.rating)).collect()
        });
        POOL[day.rem_euclid(POOL.len() as i64) as usize]
    }
}
