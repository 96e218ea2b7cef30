//! A Glicko-2 rating against opponents of known strength: the rungs, or the puzzles.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::saves::Damage;

/// The ladder is several times as tall as the scale that Glicko-2's usual 350 is meant for.
const FIRST_DEVIATION: u16 = 500;
/// People who learn change faster than the system's own volatility allows for.
const LEAST_DEVIATION: u16 = 110;
/// A run of like results this long says that the rating is off, and reopens it this far.
const LONG_STREAK: u8 = 3;
const REOPENED_DEVIATION: u16 = 260;
/// While every result has been the same, each further one moves the next opponent this far ahead.
const PROBE: i32 = 135;
const OPPONENT_DEVIATION: f64 = 30.0;
/// A new rating is so unsure that one slip against a weak opponent would otherwise wipe it out.
const LARGEST_LOSS: i32 = 300;
const LIMIT: i32 = 9_999;

/// In whole numbers, so that every platform stores the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub(crate) value: i32,
    deviation: u16,
    /// The wins in a row against even opponents or, below zero, the losses.
    streak: i8,
    pub(crate) results: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredRating {
    value: i32,
    deviation: u16,
    streak: i8,
    results: u32,
}

impl Rating {
    pub(crate) const fn new(value: i32) -> Self {
        Self { value, deviation: FIRST_DEVIATION, streak: 0, results: 0 }
    }

    /// The rating of the best next opponent. Until a result has gone the other way, that lies beyond its own.
    pub(crate) fn wanted(self) -> i32 {
        self.value
            + if self.is_probing() {
                PROBE * (i32::from(self.streak) - i32::from(self.streak.signum()))
            } else {
                0
            }
    }

    fn is_probing(self) -> bool {
        u32::from(self.streak.unsigned_abs()) == self.results
    }

    /// `is_even` says that the opponent was picked for this rating, and not by the user.
    #[must_use]
    pub(crate) fn after(self, opponent: i32, outcome: Outcomes, is_even: bool) -> Self {
        let glicko = |value: i32, deviation| Glicko2Rating {
            rating: value.into(),
            deviation,
            ..Glicko2Rating::new()
        };
        let own = glicko(self.value, self.deviation.into());
        let other = glicko(opponent, OPPONENT_DEVIATION);
        let (new, _) = glicko2(&own, &other, &outcome, &Glicko2Config::new());
        let streak = match outcome {
            Outcomes::WIN if is_even => self.streak.max(0).saturating_add(1),
            Outcomes::LOSS if is_even => self.streak.min(0).saturating_sub(1),
            _ => 0,
        };
        let value = (new.rating.round() as i32).max(self.value - LARGEST_LOSS).clamp(0, LIMIT);
        let next = Self { value, streak, results: self.results.saturating_add(1), ..self };
        let least = match streak.unsigned_abs() {
            _ if next.is_probing() => FIRST_DEVIATION,
            LONG_STREAK.. => REOPENED_DEVIATION,
            _ => LEAST_DEVIATION,
        };
        Self { deviation: (new.deviation.round() as u16).clamp(least, FIRST_DEVIATION), ..next }
    }
}

impl From<Rating> for StoredRating {
    fn from(Rating { value, deviation, streak, results }: Rating) -> Self {
        Self { value, deviation, streak, results }
    }
}

impl TryFrom<StoredRating> for Rating {
    type Error = Damage;

    fn try_from(
        StoredRating { value, deviation, streak, results }: StoredRating,
    ) -> Result<Self, Damage> {
        if !(0..=LIMIT).contains(&value) {
            return Err(Damage::value(value));
        } else if !(1..=FIRST_DEVIATION).contains(&deviation) {
            return Err(Damage::value(deviation));
        }
        Ok(Self { value, deviation, streak, results })
    }
}
