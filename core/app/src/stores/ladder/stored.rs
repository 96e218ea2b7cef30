//! The format of `rating.json`.

use gomoku_engine::Rung;
use serde::{Deserialize, Serialize};

use super::rating::StoredRating;
use super::state::{Ladder, RatedGame};
use crate::game::Side;
use crate::saves::{Damage, decode, encode};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredLadder {
    version: u64,
    rating: StoredRating,
    history: Vec<StoredRatedGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRatedGame {
    day: i64,
    rung: u8,
    result: String,
    rating: i32,
    change: i32,
}

impl Ladder {
    /// The bytes of `rating.json`, or `None` before the first rated game.
    pub(crate) fn contents(&self) -> Option<Vec<u8>> {
        if !self.has_rating() {
            return None;
        }
        let history = self.history.iter().map(StoredRatedGame::of).collect();
        Some(encode(&StoredLadder { version: VERSION, rating: self.rating.into(), history }))
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Damage> {
        let StoredLadder { rating, history, .. } = decode(bytes, VERSION)?;
        Ok(Self {
            rating: rating.try_into()?,
            history: history.into_iter().map(StoredRatedGame::restore).collect::<Result<_, _>>()?,
        })
    }
}

impl StoredRatedGame {
    fn of(game: &RatedGame) -> Self {
        let &RatedGame { day, rung, winner, rating, change } = game;
        Self { day, rung: rung.number(), result: Side::result(winner).into(), rating, change }
    }

    fn restore(self) -> Result<RatedGame, Damage> {
        let Self { day, rung, result, rating, change } = self;
        let mut winners = [Some(Side::One), Some(Side::Two), None].into_iter();
        let winner =
            winners.find(|&winner| Side::result(winner) == result).ok_or(Damage::value(&result))?;
        let rung = Rung::new(rung).ok_or(Damage::value(rung))?;
        Ok(RatedGame { day, rung, winner, rating, change })
    }
}
