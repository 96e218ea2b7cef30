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
    /// The names of the puzzle's tactical themes, the most important first.
    pub(crate) themes: Vec<&'static str>,
}

impl Rated {
    /// Every rated puzzle, sorted by id. Ids are hashes, so this order mixes themes and board
    /// sizes.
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

    /// The daily puzzle for `day`, which is the same for everyone. Its rating is in the upper half
    /// of the range from the Easy level's to the Medium level's.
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
