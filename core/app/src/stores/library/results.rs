//! The user's wins, losses and draws against each rung.

use std::collections::BTreeMap;

use super::facts::{Facts, GameResult};
use crate::database::Collection;
use crate::game::Side;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) won: usize,
    pub(crate) lost: usize,
    pub(crate) drawn: usize,
}

/// Counts the user's results against the computer, keyed by the number of the rung.
pub(crate) fn count_results(games: &Collection) -> BTreeMap<u8, Tally> {
    let mut results = BTreeMap::<u8, Tally>::new();
    for facts in games.rows().filter_map(|row| Facts::of(&row)) {
        let Some(rung) = facts.rung else { continue };
        if !facts.is_tallied || facts.result == GameResult::Unfinished {
            continue;
        }
        let tally = results.entry(rung).or_default();
        match facts.result.winner().map(|winner| facts.side(winner)) {
            Some(Side::One) => tally.won += 1,
            Some(Side::Two) => tally.lost += 1,
            None => tally.drawn += 1,
        }
    }
    results
}
