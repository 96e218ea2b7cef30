//! A Glicko-2 rating against opponents of known strength: the rungs, or the puzzles.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use crate::saves::Damage;

/// The deviation of a new rating. It is above Glicko-2's usual 350, because the rungs span several
/// times the range of ratings that 350 is meant for.
const FIRST_DEVIATION: u16 = 500;
/// The minimum deviation. Learners improve faster than Glicko-2's volatility allows for.
const LEAST_DEVIATION: u16 = 110;
/// This many wins or losses in a row suggest that the rating is wrong, so its deviation is raised
/// to at least `REOPENED_DEVIATION`.
const LONG_STREAK: u8 = 3;
const REOPENED_DEVIATION: u16 = 260;
/// While a player has only won or only lost, each result after the first moves the next opponent's
/// rating this much further from the player's.
const PROBE: i32 = 135;
const OPPONENT_DEVIATION: f64 = 30.0;
/// The most points that one result can cost. Without this limit, one loss to a weak opponent could
/// take a new, uncertain rating to zero.
const LARGEST_LOSS: i32 = 300;
const LIMIT: i32 = 9_999;

/// A player's rating. It uses integers, so that every platform stores the same values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub(crate) value: i32,
    deviation: u16,
    /// The number of consecutive wins against evenly matched opponents. Losses count below zero.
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

    /// The rating that the next opponent should have. This is the player's own rating, except that
    /// it is higher while they have only won, and lower while they have only lost.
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

    /// Returns the rating after one result against an opponent rated `opponent`. `is_even` means
    /// that the app picked the opponent to match this rating, rather than the user.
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
