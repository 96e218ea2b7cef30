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
/// Puzzles this near in rating are equally good to serve, and then uncrowded ones come first.
const BAND: u32 = 100;
const FEW_STONES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Training {
    pub(crate) rating: Rating,
    /// The rated puzzles that have had their result, by id.
    pub(crate) seen: BTreeSet<u32>,
    /// The failed ones, the first to come back first, each with how many others it still waits for.
    pub(crate) retries: Vec<(u32, u32)>,
    /// The last day whose puzzle was solved, and the days in a row up to it.
    pub(crate) streak: Option<(i64, u32)>,
    /// The last day on which answers were shown, and their puzzles of any kind.
    pub(crate) revealed: (i64, Vec<u32>),
}

impl Default for Training {
    fn default() -> Self {
        Self {
            rating: Rating::new(FIRST_RATING),
            seen: BTreeSet::new(),
            retries: Vec::new(),
            streak: None,
            revealed: (0, Vec::new()),
        }
    }
}

impl Training {
    /// It stays the same until it has had a result, so leaving a puzzle does not skip it.
    pub(crate) fn next(&self) -> &'static Rated {
        let due = self
            .retries
            .iter()
            .filter(|&&(_, wait)| wait == 0)
            .find_map(|&(id, _)| Rated::with_id(id));
        let fit = |rated: &&Rated| {
            (
                self.seen.contains(&rated.id),
                rated.rating.abs_diff(self.rating.value) / BAND,
                rated.puzzle.stones.len() > FEW_STONES,
            )
        };
        due.or(Rated::all().iter().min_by_key(fit)).expect("there are puzzles")
    }

    /// Takes a puzzle's result. Only its first counts for the rating, and then this returns the change.
    pub(crate) fn record(&mut self, rated: &Rated, outcome: Outcomes) -> Option<i32> {
        self.retries.retain(|&(id, _)| id != rated.id);
        let is_new = self.seen.insert(rated.id);
        // Only new puzzles bring the others nearer, and one comes between any two that come back.
        for (_, wait) in &mut self.retries {
            *wait = if is_new { wait.saturating_sub(1) } else { (*wait).max(1) };
        }
        if outcome != Outcomes::WIN && self.retries.len() < MAX_RETRIES {
            self.retries.push((rated.id, RETRY_AFTER));
        }
        let before = self.rating;
        if self.seen.len() >= Rated::all().len() {
            self.seen.clear();
        }
        is_new.then(|| {
            self.rating = before.after(rated.rating, outcome, true);
            // Asking for a hint earns nothing, even in a hard puzzle.
            if outcome == Outcomes::DRAW {
                self.rating.value = self.rating.value.min(before.value);
            }
            self.rating.value - before.value
        })
    }

    /// The rating that rests on more results stays, and the streak that ends later.
    pub(crate) fn merge(&mut self, other: Self) {
        if other.rating.results > self.rating.results {
            (self.rating, self.retries) = (other.rating, other.retries);
        }
        self.seen.extend(other.seen);
        // Two runs of days that meet are one.
        let (earlier, later) = (self.streak.min(other.streak), self.streak.max(other.streak));
        self.streak = later.map(|(last, days)| {
            let gap = |end: i64| u32::try_from(last.abs_diff(end)).ok().filter(|&gap| gap <= days);
            let joined = earlier.and_then(|(end, before)| Some(gap(end)?.saturating_add(before)));
            (last, days.max(joined.unwrap_or(0)))
        });
    }

    pub(crate) fn has_solved_day(&self, day: i64) -> bool {
        self.streak.is_some_and(|(last, days)| {
            (last.saturating_sub(days.into())..last).contains(&(day - 1))
        })
    }

    /// The days in a row, while today's puzzle can still add to them.
    pub(crate) fn streak_on(&self, today: i64) -> u32 {
        self.streak.filter(|&(last, _)| last.abs_diff(today) <= 1).map_or(0, |(_, days)| days)
    }

    pub(crate) fn solve_day(&mut self, day: i64) {
        // A streak that lies further ahead than a time zone can put it was made by a wrong clock.
        if self.streak.is_none_or(|(last, _)| last < day || last > day + 1) {
            self.streak = Some((day, self.streak_on(day).saturating_add(1)));
        }
    }

    pub(crate) fn was_revealed(&self, id: u32, today: i64) -> bool {
        self.revealed.0 == today && self.revealed.1.contains(&id)
    }

    pub(crate) fn reveal(&mut self, id: u32, today: i64) {
        let (day, ids) = &mut self.revealed;
        let is_same_day = std::mem::replace(day, today) == today;
        ids.retain(|&other| is_same_day && other != id);
        ids.insert(0, id);
        ids.truncate(MAX_REVEALED);
    }
}
