//! A room as the server's database holds it. Every format is read, and only the newest is written.

use gomoku_rules::Player;
use serde::{Deserialize, Serialize};

use super::snapshot::SentSnapshot;
use super::{Garbled, Wire, decode, encode, is_default};
use crate::{ClosedOffer, Offer, Room, SeatKey, Snapshot};

const FORMAT: u32 = 3;

#[derive(Serialize, Deserialize)]
struct StoredRoom {
    format: u32,
    since_ms: u64,
    seats: [Option<String>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    here_until_ms: [Option<u64>; 2],
    /// Formats 1 and 2 lack this field, so `migrate` fills it in.
    #[serde(default)]
    untimed_actions: usize,
    state: SentSnapshot,
}

impl Wire for Room {
    fn to_json(&self) -> String {
        encode(&StoredRoom {
            format: FORMAT,
            since_ms: self.since_ms,
            seats: self.seats.map(write_seat),
            here_until_ms: self.here_until_ms,
            untimed_actions: self.untimed_actions,
            state: SentSnapshot::from(&self.state),
        })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        let stored: StoredRoom = decode(json)?;
        if !(1..=FORMAT).contains(&stored.format) {
            let cause = format!("format {} needs a newer server", stored.format);
            return Err(Garbled::unknown_value(cause));
        }
        let [first, second] = stored.seats;
        let mut room = Self {
            state: stored.state.try_into()?,
            since_ms: stored.since_ms,
            seats: [read_seat(first)?, read_seat(second)?],
            here_until_ms: stored.here_until_ms,
            untimed_actions: stored.untimed_actions,
        };
        if stored.format < FORMAT {
            migrate(&mut room);
        }
        Ok(room)
    }
}

fn write_seat(key: Option<SeatKey>) -> Option<String> {
    key.map(|key| key.to_string())
}

fn read_seat(key: Option<String>) -> Result<Option<SeatKey>, Garbled> {
    key.map(|key| key.parse()).transpose()
}

/// Works out what formats 1 and 2 did not store. For their other missing fields, the default is right.
fn migrate(room: &mut Room) {
    // Which actions earned an increment is unknown. Treat all as untimed, so a takeback removes
    // none.
    room.untimed_actions = room.state.game.history().len();
    if room.state.closed_offer.is_none() {
        room.state.closed_offer = offer_declined_in_this_position(&room.state);
    }
}

/// Infers a declined offer: one that was made in the current position, and no longer stands.
fn offer_declined_in_this_position(state: &Snapshot) -> Option<ClosedOffer> {
    if state.draw_offer.is_some() || state.takeback_offer.is_some() {
        return None;
    }
    for offer in [Offer::Takeback, Offer::Draw] {
        let made_at = match offer {
            Offer::Takeback => state.takebacks.asked_at,
            Offer::Draw => state.offered_at,
        };
        for player in Player::ALL {
            if made_at[player as usize] == Some(state.index()) {
                return Some(ClosedOffer { offer, by: player, was_declined: true });
            }
        }
    }
    None
}
