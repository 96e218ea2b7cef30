//! The puzzle rating and what follows from it, and the streak of daily puzzles.

use std::collections::BTreeSet;

use skillratings::Outcomes;

use crate::exercises::Rated;
use crate::stores::ladder::Rating;

const FIRST_RATING: i32 = 1_300;
/// A failed puzzle comes back after this many new ones.
const RETRY_AFTER: u32 = 5;
const MAX_RETRIES: usize = 100;
const MAX_REVEALED: usize = 200;
/// Puzzles within this many rating points of each other suit the player equally well.
const RATING_BAND: u32 = 100;
/// Among puzzles that suit equally well, those with more stones than this come last.
const FEW_STONES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Training {
    pub(crate) rating: Rating,
    /// The rated puzzles that have had their result, by id.
    pub(crate) seen: BTreeSet<u32>,
    /// The failed ones, in the order in which they come back.
    pub(super) retries: Vec<Retry>,
    pub(super) streak: Option<Streak>,
    pub(super) revealed: Revealed,
}

/// A failed puzzle that is to come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Retry {
    pub(super) id: u32,
    /// How many new puzzles come before it.
    pub(super) wait: u32,
}

/// Days in a row whose puzzles were solved. One that ends later compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Streak {
    pub(super) last_day: i64,
    pub(super) days: u32,
}

/// The last day on which answers were shown, and their puzzles of any kind, the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Revealed {
    pub(super) day: i64,
    pub(super) ids: Vec<u32>,
}

/// How badly a puzzle suits the player. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Mismatch {
    was_seen: bool,
    rating_bands_away: u32,
    is_crowded: bool,
}

impl Default for Training {
    fn default() -> Self {
        Self {
            rating: Rating::new(FIRST_RATING),
            seen: BTreeSet::new(),
            retries: Vec::new(),
            streak: None,
            revealed: Revealed::default(),
        }
    }
}

impl Training {
    /// The next rated puzzle. It stays the same until it has had a result, so leaving a puzzle does
    /// not skip it.
    pub(crate) fn next(&self) -> &'static Rated {
        for retry in &self.retries {
            if retry.wait == 0
                && let Some(rated) = Rated::with_id(retry.id)
            {
                return rated;
            }
        }
        Rated::all().iter().min_by_key(|rated| self.mismatch(rated)).expect("there are puzzles")
    }

    fn mismatch(&self, rated: &Rated) -> Mismatch {
        Mismatch {
            was_seen: self.seen.contains(&rated.id),
            rating_bands_away: rated.rating.abs_diff(self.rating.value) / RATING_BAND,
            is_crowded: rated.puzzle.stones.len() > FEW_STONES,
        }
    }

    /// Takes a puzzle's result. Only its first counts for the rating, and then this returns the change.
    pub(crate) fn record(&mut self, rated: &Rated, outcome: Outcomes) -> Option<i32> {
        let is_new = self.seen.insert(rated.id);
        if self.seen.len() >= Rated::all().len() {
            self.seen.clear();
        }

        self.retries.retain(|retry| retry.id != rated.id);
        for retry in &mut self.retries {
            if is_new {
                retry.wait = retry.wait.saturating_sub(1);
            } else {
                // A new puzzle comes between any two old ones, so nobody is stuck with their failures.
                retry.wait = retry.wait.max(1);
            }
        }
        if outcome != Outcomes::WIN && self.retries.len() < MAX_RETRIES {
            self.retries.push(Retry { id: rated.id, wait: RETRY_AFTER });
        }

        if !is_new {
            return None;
        }
        let before = self.rating;
        self.rating = before.after(rated.rating, outcome, true);
        // A hint counts as a draw, which against a hard puzzle would otherwise earn points.
        if outcome == Outcomes::DRAW {
            self.rating.value = self.rating.value.min(before.value);
        }
        Some(self.rating.value - before.value)
    }

    /// The rating that rests on more results stays, and the streak that ends later.
    pub(crate) fn merge(&mut self, other: Self) {
        if other.rating.results > self.rating.results {
            self.rating = other.rating;
            self.retries = other.retries;
        }
        self.seen.extend(other.seen);
        self.streak = match (self.streak, other.streak) {
            (Some(own), Some(other)) => Some(own.merged(other)),
            (own, other) => own.or(other),
        };
    }

    pub(crate) fn has_solved_day(&self, day: i64) -> bool {
        let Some(streak) = self.streak else { return false };
        day <= streak.last_day && streak.last_day.abs_diff(day) < u64::from(streak.days)
    }

    /// The days in a row, while today's puzzle can still add to them.
    pub(crate) fn streak_on(&self, today: i64) -> u32 {
        match self.streak {
            Some(streak) if streak.last_day.abs_diff(today) <= 1 => streak.days,
            _ => 0,
        }
    }

    pub(crate) fn solve_day(&mut self, day: i64) {
        // A change of time zone can leave the streak one day ahead. If it is further ahead than
        // that, the clock was wrong, and a new streak replaces it.
        let is_counted =
            self.streak.is_some_and(|streak| (day..=day + 1).contains(&streak.last_day));
        if !is_counted {
            let days = self.streak_on(day).saturating_add(1);
            self.streak = Some(Streak { last_day: day, days });
        }
    }

    pub(crate) fn was_revealed(&self, id: u32, today: i64) -> bool {
        self.revealed.day == today && self.revealed.ids.contains(&id)
    }

    pub(crate) fn reveal(&mut self, id: u32, today: i64) {
        if self.revealed.day != today {
            self.revealed = Revealed { day: today, ids: Vec::new() };
        }
        let ids = &mut self.revealed.ids;
        ids.retain(|&other| other != id);
        ids.insert(0, id);
        ids.truncate(MAX_REVEALED);
    }
}

impl Streak {
    /// The later of two streaks, lengthened by the earlier one if the two meet or overlap.
    fn merged(self, other: Self) -> Self {
        let earlier = self.min(other);
        let mut later = self.max(other);
        if let Ok(days_since) = u32::try_from(later.last_day.abs_diff(earlier.last_day))
            && days_since <= later.days
        {
            later.days = later.days.max(earlier.days.saturating_add(days_since));
        }
        later
    }
}
