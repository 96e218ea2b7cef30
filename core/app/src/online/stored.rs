//! `online.json`.

use gomoku_online::{Client, Goal, Wire};
use serde::{Deserialize, Serialize};

use super::game::OnlineGame;
use crate::game::ArchiveState;
use crate::saves::{Damage, decode, encode};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredFile {
    version: u64,
    #[serde(rename = "visit")]
    game: Option<StoredGame>,
    left: Vec<StoredGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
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

pub(super) fn write(game: Option<&OnlineGame>, pending_leaves: &[OnlineGame]) -> Vec<u8> {
    let store = |OnlineGame { client, archive, archived_round, .. }: &OnlineGame| StoredGame {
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
        round_in_library: (*archive == ArchiveState::Done).then_some(*archived_round),
    };
    encode(&StoredFile {
        version: VERSION,
        game: game.map(store),
        left: pending_leaves.iter().map(store).collect(),
    })
}

/// The present one, and those that have been left.
pub(super) fn read(
    bytes: &[u8],
    now_ms: u64,
) -> Result<(Option<OnlineGame>, Vec<OnlineGame>), Damage> {
    let (StoredFile { game, left, .. }, restore) =
        (decode(bytes, VERSION)?, |stored| restore(stored, now_ms));
    Ok((game.map(restore).transpose()?, left.into_iter().map(restore).collect::<Result<_, _>>()?))
}

fn restore(stored: StoredGame, now_ms: u64) -> Result<OnlineGame, Damage> {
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
    let server = stored.server.parse().map_err(|_| Damage::value(&stored.server))?;
    let token = stored.token.parse().map_err(garbled)?;
    let acts = stored.unconfirmed.iter().map(|json| Wire::from_json(json).map_err(garbled));
    let (seen, acts) = (seen.transpose().map_err(garbled)?, acts.collect::<Result<_, _>>()?);
    let mut game = OnlineGame::new(Client::new(server, token, goal).resumed(seen, acts), now_ms);
    if let Some(round) = stored.round_in_library {
        (game.archive, game.archived_round) = (ArchiveState::Done, round);
    }
    Ok(game)
}
