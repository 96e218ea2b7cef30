//! The format of `online.json`.

use gomoku_online::{Client, Goal, Greeting, Seen, Wire};
use serde::{Deserialize, Serialize};

use super::game::OnlineGame;
use super::state::{MAX_GAMES, OnlineGames};
use crate::game::{ArchiveState, Now};
use crate::runtime::Context;
use crate::saves::{Damage, decode, encode};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredFile {
    version: u64,
    /// The game that was opened last.
    #[serde(rename = "visit")]
    game: Option<StoredOnlineGame>,
    left: Vec<StoredOnlineGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    others: Vec<StoredOnlineGame>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredOnlineGame {
    server: String,
    token: String,
    goal: StoredGoal,
    /// The server's last snapshot of the game, as JSON of API version 1, and the time it arrived.
    seen: Option<(String, u64)>,
    unconfirmed: Vec<String>,
    round_in_library: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    greeting: Option<String>,
    /// The last round whose result the player has seen, and the time at which they saw it.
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

impl OnlineGames {
    pub(crate) fn contents(&self) -> Vec<u8> {
        let mut file = StoredFile {
            version: VERSION,
            game: None,
            left: self.pending_leaves.iter().map(store).collect(),
            others: Vec::new(),
        };
        for game in &self.games {
            if self.open == Some(game.client.token()) {
                file.game = Some(store(game));
            } else {
                file.others.push(store(game));
            }
        }
        encode(&file)
    }

    /// Loads `online.json` at launch, and leaves any Quick match queue that the last run was in.
    pub(crate) fn load(&mut self, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        self.read(bytes, cx.now.ms)?;
        self.leave_queue(cx);
        Ok(())
    }

    /// Adds the online games of a backup that this device does not have.
    pub(crate) fn merge(&mut self, bytes: &[u8], now: Now) -> Result<(), Damage> {
        let mut theirs = Self::default();
        theirs.read(bytes, now.ms)?;
        for game in theirs.games {
            let is_here = self.all_games().any(|ours| ours.client.token() == game.client.token());
            if is_here || game.client.goal() == Goal::Queue {
                continue;
            }
            if self.games.len() >= MAX_GAMES {
                return Err(Damage::TooManySeats);
            }
            self.games.push(game);
        }
        Ok(())
    }

    /// Replaces the games with those in the file. Changes nothing unless the whole file can be
    /// read.
    fn read(&mut self, bytes: &[u8], now_ms: u64) -> Result<(), Damage> {
        let StoredFile { game, left, others, .. } = decode(bytes, VERSION)?;
        let open = restore_all(Vec::from_iter(game), now_ms)?;
        let others = restore_all(others, now_ms)?;
        self.pending_leaves = restore_all(left, now_ms)?;
        self.open = open.first().map(|game| game.client.token());
        self.games = [open, others].concat();
        Ok(())
    }
}

fn store(game: &OnlineGame) -> StoredOnlineGame {
    let client = &game.client;
    StoredOnlineGame {
        server: client.server().to_string(),
        token: client.token().to_string(),
        goal: match client.goal() {
            Goal::Create(setup) => StoredGoal::Create(setup.to_json()),
            Goal::Queue => StoredGoal::Queue,
            Goal::Join(id) => StoredGoal::Join(id.to_string()),
            Goal::Follow(id) => StoredGoal::Follow(id.to_string()),
            Goal::Leave(id) => StoredGoal::Leave(id.map(|id| id.to_string())),
        },
        seen: client.seen().map(|seen| (seen.snapshot.to_json(), seen.at_ms)),
        unconfirmed: client.unconfirmed().map(|act| act.to_json()).collect(),
        round_in_library: (game.archive == ArchiveState::Done).then_some(game.archived_round),
        greeting: client.greeting().map(|greeting| Some(greeting).to_json()),
        result_seen: game.result_seen,
    }
}

fn restore_all(games: Vec<StoredOnlineGame>, now_ms: u64) -> Result<Vec<OnlineGame>, Damage> {
    games.into_iter().map(|game| restore(game, now_ms)).collect()
}

fn restore(stored: StoredOnlineGame, now_ms: u64) -> Result<OnlineGame, Damage> {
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
    let seen = stored
        .seen
        .map(|(json, at_ms)| Wire::from_json(&json).map(|snapshot| Seen { snapshot, at_ms }));
    let server = stored.server.parse().map_err(|_| Damage::value(&stored.server))?;
    let token = stored.token.parse().map_err(garbled)?;
    let acts = stored.unconfirmed.iter().map(|json| Wire::from_json(json).map_err(garbled));
    let seen = seen.transpose().map_err(garbled)?;
    let acts = acts.collect::<Result<_, _>>()?;
    let mut game = OnlineGame::new(Client::new(server, token, goal).resumed(seen, acts), now_ms);
    if let Some(json) = stored.greeting
        && let Some(greeting) = Greeting::stored(&json).map_err(garbled)?
    {
        game.client.greet(greeting);
    }
    game.is_token_saved = true;
    game.result_seen = stored.result_seen;
    if let Some(round) = stored.round_in_library {
        game.archive = ArchiveState::Done;
        game.archived_round = round;
    }
    Ok(game)
}
