//! How strongly a computer plays: at one of the five levels, or somewhere between two of them.

use crate::level::Level;

/// A probability of 1. Probabilities are given in thousandths.
pub(crate) const ALWAYS: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    /// Exactly one of the levels.
    Level(Level),
    /// Between Easy and Medium. It overlooks lines, and `attention` is its chance of noticing one.
    Careless { attention: u32 },
    /// Plays each move as one of two levels, chosen at random.
    Mixed { weaker: Level, stronger: Level, stronger_chance: u32 },
    /// Expert's search, with a limit of about `nodes` instead of Expert's lower limit.
    LongExpert { nodes: u64 },
    /// Master's search, with a limit of about `nodes` instead of only a time limit.
    ShortMaster { nodes: u64 },
}

impl Strength {
    /// Builds a strength from the first two columns of `ladder.txt`. A `boost` of 0 gives the level
    /// itself. Otherwise `boost` is a probability for Easy, Medium and Hard, and a node limit for
    /// Expert and Master.
    pub(crate) fn from_columns(level: Level, boost: u32) -> Self {
        if boost == 0 {
            return Self::Level(level);
        }
        match level {
            Level::Easy => Self::Careless { attention: boost },
            Level::Medium => {
                Self::Mixed { weaker: level, stronger: Level::Hard, stronger_chance: boost }
            }
            Level::Hard => {
                Self::Mixed { weaker: level, stronger: Level::Expert, stronger_chance: boost }
            }
            Level::Expert => Self::LongExpert { nodes: boost.into() },
            Level::Master => Self::ShortMaster { nodes: boost.into() },
        }
    }
}
