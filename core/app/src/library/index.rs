use std::collections::BTreeMap;

use gomoku_engine::Rung;

use crate::game::{LibraryGame, Side, write_rung};

/// All that is read of the library at launch. Its size does not grow with the games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Index {
    /// The games are numbered from 0, with no gaps, up to this.
    pub(super) next: u32,
    pub(super) games: u32,
    /// The person's wins, losses and draws, by the [`key`] of the rung.
    pub(super) results: BTreeMap<String, [u32; 3]>,
}

impl Index {
    /// Counts a game in, or with −1 out.
    pub(super) fn count(&mut self, game: &LibraryGame, by: i32) {
        self.games = self.games.saturating_add_signed(by);
        let Some(rung) =
            game.options.rung().filter(|_| game.is_tallied && game.game.outcome().is_some())
        else {
            return;
        };
        let column = match game.winning_side() {
            Some(Side::One) => 0,
            Some(Side::Two) => 1,
            None => 2,
        };
        let tally = &mut self.results.entry(key(rung)).or_default()[column];
        *tally = tally.saturating_add_signed(by);
    }
}

pub(super) fn key(rung: Rung) -> String {
    rung.level().map_or_else(|| write_rung(rung), |level| level.name().into())
}
