//! `online.json`.

use gomoku_online::{Client, Goal, Greeting, Wire};
use serde::{Deserialize, Serialize};

use super::game::OnlineGame;
use super::state::Online;
use crate::game::ArchiveState;
use crate::saves::{Damage, decode, encode};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredFile {
    version: u64,
    /// The one that was last on the page.
    #[serde(rename = "visit")]
    game: Option<StoredGame>,
    left: Vec<StoredGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<StoredGame>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    greeting: Option<String>,
    /// The round, and when.
    #[serde(skip_serializing_if = "Option::is_none")]
    result_seen: Option<(u32, u64)>,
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

pub(super) fn write(online: &Online) -> Vec<u8> {
    let store =
        |OnlineGame { client, archive, archived_round, result_seen, .. }: &OnlineGame| StoredGame {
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
            greeting: client.greeting().map(|greeting| Some(greeting).to_json()),
            result_seen: *result_seen,
        };
    let (open, others): (Vec<_>, _) =
        online.games.iter().partition(|it| Some(it.client.token()) == online.open);
    let mut file = StoredFile {
        version: VERSION,
        game: open.into_iter().next().map(store),
        left: online.pending_leaves.iter().map(store).collect(),
        others: others.into_iter().map(store).collect(),
    };
    let is_plain = |game: &StoredGame| game.greeting.is_none() && game.result_seen.is_none();
    if file.others.is_empty() && file.game.iter().chain(&file.left).all(is_plain) {
        file.version = 1;
    }
    encode(&file)
}

pub(super) fn read(bytes: &[u8], online: &mut Online, now_ms: u64) -> Result<(), Damage> {
    let StoredFile { game, left, others, .. } = decode(bytes, VERSION)?;
    let restore_all = |games: Vec<_>| {
        games.into_iter().map(|it| restore(it, now_ms)).collect::<Result<Vec<_>, _>>()
    };
    let (open, others, left) =
        (restore_all(Vec::from_iter(game))?, restore_all(others)?, restore_all(left)?);
    online.open = open.first().map(|game| game.client.token());
    (online.games, online.pending_leaves) = ([open, others].concat(), left);
    Ok(())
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
    if let Some(json) = stored.greeting
        && let Some(greeting) = Greeting::stored(&json).map_err(garbled)?
    {
        game.client.greet(greeting);
    }
    game.is_token_saved = true;
    game.result_seen = stored.result_seen;
    if let Some(round) = stored.round_in_library {
        (game.archive, game.archived_round) = (ArchiveState::Done, round);
    }
    Ok(game)
}
