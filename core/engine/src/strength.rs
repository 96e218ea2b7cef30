//! How strongly a computer plays: at one of the five levels, or somewhere between two of them.

use crate::level::Level;

/// Chances are given in thousandths, so this is certainty.
pub(crate) const ALWAYS: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    /// Exactly one of the levels.
    Level(Level),
    /// Between Easy and Medium. It overlooks lines, and `attention` is its chance of noticing one.
    Careless { attention: u32 },
    /// It draws lots on each move for which of two levels to play as.
    Mixed { weaker: Level, stronger: Level, stronger_chance: u32 },
    /// Expert's search, for about this many nodes instead of Expert's own few.
    LongExpert { nodes: u64 },
    /// Master's search, for about this many nodes instead of until its time is up.
    ShortMaster { nodes: u64 },
}

impl Strength {
    /// From the first two columns of `ladder.txt`. A boost of 0 is the level itself. What any other
    /// boost counts depends on the level.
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
