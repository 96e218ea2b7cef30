//! `rating.json`.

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
    history: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    day: i64,
    rung: u8,
    result: String,
    rating: i32,
    change: i32,
}

impl Ladder {
    /// No file is written before the first rated game.
    pub(crate) fn contents(&self) -> Option<Vec<u8>> {
        self.has_rating().then(|| write(self))
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Damage> {
        read(bytes)
    }
}

fn write(Ladder { rating, history }: &Ladder) -> Vec<u8> {
    let store = |&RatedGame { day, rung, winner, rating, change }| StoredGame {
        day,
        rung: rung.number(),
        result: Side::result(winner).into(),
        rating,
        change,
    };
    encode(&StoredLadder {
        version: VERSION,
        rating: (*rating).into(),
        history: history.iter().map(store).collect(),
    })
}

fn read(bytes: &[u8]) -> Result<Ladder, Damage> {
    let StoredLadder { rating, history, .. } = decode(bytes, VERSION)?;
    let restore = |StoredGame { day, rung, result, rating, change }| {
        let mut winners = [Some(Side::One), Some(Side::Two), None].into_iter();
        let winner =
            winners.find(|&winner| Side::result(winner) == result).ok_or(Damage::value(&result))?;
        Ok(RatedGame {
            day,
            rung: Rung::new(rung).ok_or(Damage::value(rung))?,
            winner,
            rating,
            change,
        })
    };
    Ok(Ladder {
        rating: rating.try_into()?,
        history: history.into_iter().map(restore).collect::<Result<_, Damage>>()?,
    })
}
