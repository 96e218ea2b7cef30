//! The rated puzzles, which `cargo train puzzles` makes.

use std::sync::LazyLock;

use gomoku_engine::{Level, Rung};
use gomoku_rules::Size;

use super::puzzle::Puzzle;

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
            let lines = include_str!("../../rated-puzzles.txt")
                .lines()
                .filter(|line| !line.starts_with('#'));
            let mut all = Vec::from_iter(
                lines.map(|line| Rated::read(line).expect("rated-puzzles.txt is well formed")),
            );
            all.sort_by_key(|rated| rated.id);
            all
        });
        &ALL
    }

    fn read(line: &'static str) -> Option<Self> {
        let [size, goal, rating, themes, stones] = line.split(';').collect::<Vec<_>>()[..] else {
            return None;
        };
        let puzzle = Puzzle::from_words(Size::new(size.parse().ok()?).ok()?, goal, stones)?;
        Some(Self {
            id: puzzle.id(),
            puzzle,
            rating: rating.parse().ok()?,
            themes: themes.split(' ').collect(),
        })
    }

    pub(crate) fn with_id(id: u32) -> Option<&'static Self> {
        Some(&Self::all()[Self::all().binary_search_by_key(&id, |rated| rated.id).ok()?])
    }

    /// Everyone's puzzle for a day. It is one that Medium solves and the weakest rungs don't.
    pub(crate) fn of_day(day: i64) -> &'static Self {
        static POOL: LazyLock<Vec<&Rated>> = LazyLock::new(|| {
            let (easy, medium) =
                (Rung::from(Level::Easy).rating(), Rung::from(Level::Medium).rating());
            let ratings = easy.midpoint(medium)..=medium;
            Rated::all().iter().filter(|rated| ratings.contains(&rated.rating)).collect()
        });
        POOL[day.rem_euclid(POOL.len() as i64) as usize]
    }
}
