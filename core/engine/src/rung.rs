use std::sync::LazyLock;

use crate::level::Level;
use crate::strength::Strength;

/// One of the computer's numbered strengths, from Easy to Master. Five rungs are named [`Level`]s.
///
/// ```
/// use gomoku_engine::{Level, Rung};
///
/// let second = Rung::new(2).unwrap();
/// assert_eq!(second.level(), None);
/// assert_eq!(Rung::from(Level::Easy).above(), Some(second));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(u8);

/// A line of `ladder.txt`.
#[derive(Clone, Copy)]
struct Calibration {
    strength: Strength,
    rating: i32,
    first_move_edge: i32,
}

static LADDER: LazyLock<Vec<Calibration>> = LazyLock::new(|| {
    let lines = include_str!("../ladder.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| Calibration::read(line).expect("ladder.txt is well formed")).collect()
});

impl Calibration {
    fn read(line: &str) -> Option<Self> {
        let columns: Vec<&str> = line.split(' ').collect();
        let [level, boost, rating, edge] = columns[..] else { return None };
        Some(Self {
            strength: Strength::from_columns(Level::from_name(level)?, boost.parse().ok()?),
            rating: rating.parse().ok()?,
            first_move_edge: edge.parse().ok()?,
        })
    }
}

impl Rung {
    /// The rung with this number, from 1.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|rung| rung.0 == number)
    }

    /// Every rung, weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..=LADDER.len() as u8).map(Self)
    }

    /// The rung's number, from 1, as used in command-line flags and saved games.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The next stronger rung, unless this is the top one.
    pub fn above(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    /// The named level at this rung, or `None` if the rung lies between two levels.
    pub fn level(self) -> Option<Level> {
        match self.strength() {
            Strength::Level(level) => Some(level),
            _ => None,
        }
    }

    /// The rung's Elo rating from balanced openings. It is relative to the other rungs only.
    pub fn rating(self) -> i32 {
        self.calibration().rating
    }

    /// The advantage of moving first in the Standard opening at this rung's strength, in Elo.
    pub fn first_move_edge(self) -> i32 {
        self.calibration().first_move_edge
    }

    pub(crate) fn strength(self) -> Strength {
        self.calibration().strength
    }

    fn calibration(self) -> Calibration {
        LADDER[usize::from(self.0 - 1)]
    }
}

impl From<Level> for Rung {
    fn from(level: Level) -> Self {
        Self::all().find(|rung| rung.level() == Some(level)).expect("every level is on the ladder")
    }
}
