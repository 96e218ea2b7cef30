//! The stored form of the online games.

use gomoku_online::{Client, Goal, Wire};
use serde::{Deserialize, Serialize};

use super::format::{Damage, VERSION, decode, encode, value};
use crate::table::Filing;
use crate::visit::Visit;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredFile {
    version: u64,
    visit: Option<StoredVisit>,
    left: Vec<StoredVisit>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredVisit {
    server: String,
    token: String,
    goal: StoredGoal,
    /// The last snapshot, as the API's first version writes it, and when it came.
    seen: Option<(String, u64)>,
    unconfirmed: Vec<String>,
    round_in_library: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum StoredGoal {
    Create(String),
    Queue,
    Join(String),
    Follow(String),
    Leave(Option<String>),
}

pub(crate) fn write_visits(visit: Option<&Visit>, departures: &[Visit]) -> Vec<u8> {
    let store = |Visit { client, filing, filed_round, .. }: &Visit| StoredVisit {
        server: client.server().to_string(),
        token: client.token().to_string(),
        goal: match client.goal() {
            Goal::Create(setup) => StoredGoal::Create(setup.to_json()),
            Goal::Queue => StoredGoal::Queue,
            Goal::Join(game) => StoredGoal::Join(game.to_string()),
            Goal::Follow(game) => StoredGoal::Follow(game.to_string()),
            Goal::Leave(game) => StoredGoal::Leave(game.map(|game| game.to_string())),
        },
        seen: client.seen().map(|(snapshot, at_ms)| (snapshot.to_json(), at_ms)),
        unconfirmed: client.unconfirmed().map(|act| act.to_json()).collect(),
        round_in_library: (*filing == Filing::Done).then_some(*filed_round),
    };
    encode(&StoredFile {
        version: VERSION,
        visit: visit.map(store),
        left: departures.iter().map(store).collect(),
    })
}

/// The present one, and those that have been left.
pub(crate) fn read_visits(
    bytes: &[u8],
    now_ms: u64,
) -> Result<(Option<Visit>, Vec<Visit>), Damage> {
    let (StoredFile { visit, left, .. }, restore) =
        (decode(bytes)?, |stored| restore(stored, now_ms));
    Ok((visit.map(restore).transpose()?, left.into_iter().map(restore).collect::<Result<_, _>>()?))
}

fn restore(stored: StoredVisit, now_ms: u64) -> Result<Visit, Damage> {
    let garbled = |_| Damage::Garbled;
    let goal = match stored.goal {
        StoredGoal::Create(setup) => Goal::Create(Wire::from_json(&setup).map_err(garbled)?),
        StoredGoal::Queue => Goal::Queue,
        StoredGoal::Join(game) => Goal::Join(game.parse().map_err(garbled)?),
        StoredGoal::Follow(game) => Goal::Follow(game.parse().map_err(garbled)?),
        StoredGoal::Leave(game) => {
            Goal::Leave(game.map(|game| game.parse()).transpose().map_err(garbled)?)
        }
    };
    let seen = stored.seen.map(|(json, at_ms)| Wire::from_json(&json).map(|it| (it, at_ms)));
    let server = stored.server.parse().map_err(|_| value(&stored.server))?;
    let token = stored.token.parse().map_err(garbled)?;
    let acts = stored.unconfirmed.iter().map(|json| Wire::from_json(json).map_err(garbled));
    let (seen, acts) = (seen.transpose().map_err(garbled)?, acts.collect::<Result<_, _>>()?);
    let mut visit = Visit::new(Client::new(server, token, goal).resumed(seen, acts), now_ms);
    if let Some(round) = stored.round_in_library {
        (visit.filing, visit.filed_round) = (Filing::Done, round);
    }
    Ok(visit)
}
