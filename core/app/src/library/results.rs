//! The user's wins, losses and draws against each rung.

use std::collections::BTreeMap;

use super::facts::{Facts, GameResult};
use crate::game::Side;
use crate::store::Collection;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) won: usize,
    pub(super) lost: usize,
    pub(super) drawn: usize,
}

/// By the rung's number.
pub(super) fn count(games: &Collection) -> BTreeMap<u8, Tally> {
    let mut results = BTreeMap::<u8, Tally>::new();
    for facts in games.rows().filter_map(|row| Facts::of(&row)) {
        let counts = facts.is_tallied && facts.result != GameResult::Unfinished;
        let Some(rung) = facts.rung.filter(|_| counts) else { continue };
        let tally = results.entry(rung).or_default();
        match facts.result.winner().map(|winner| facts.side(winner)) {
            Some(Side::One) => tally.won += 1,
            Some(Side::Two) => tally.lost += 1,
            None => tally.drawn += 1,
        }
    }
    results
}
