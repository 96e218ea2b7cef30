use serde::{Deserialize, Serialize};

use super::snapshot::SentSnapshot;
use super::{Garbled, Wire, decode, encode, is_default};
use crate::{GameId, Poll, PollAnswer, PolledGame, Snapshot};

#[derive(Serialize, Deserialize)]
struct SentPoll {
    games: Vec<SentPolledGame>,
}

#[derive(Serialize, Deserialize)]
struct SentPolledGame {
    id: String,
    token: String,
    #[serde(default, skip_serializing_if = "is_default")]
    after: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    away: bool,
}

#[derive(Serialize, Deserialize)]
struct SentPollAnswer {
    games: Vec<SentSnapshot>,
    #[serde(default)]
    gone: Vec<String>,
}

impl Wire for Poll {
    fn to_json(&self) -> String {
        let mut games = Vec::new();
        for game in &self.games {
            games.push(SentPolledGame {
                id: game.id.to_string(),
                token: game.token.to_string(),
                after: game.after,
                away: game.is_away,
            });
        }
        encode(&SentPoll { games })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        let sent: SentPoll = decode(json)?;
        if !(1..=Self::MAX_GAMES).contains(&sent.games.len()) {
            return Err(Garbled::because(format!("a poll is for 1 to {} games", Self::MAX_GAMES)));
        }
        let mut games = Vec::new();
        for game in sent.games {
            games.push(PolledGame {
                id: game.id.parse()?,
                token: game.token.parse()?,
                after: game.after,
                is_away: game.away,
            });
        }
        Ok(Self { games })
    }
}

impl Wire for PollAnswer {
    fn to_json(&self) -> String {
        encode(&SentPollAnswer {
            games: self.games.iter().map(SentSnapshot::from).collect(),
            gone: self.gone.iter().map(GameId::to_string).collect(),
        })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        let sent: SentPollAnswer = decode(json)?;
        let mut answer = Self::default();
        for game in sent.games {
            let id = game.id.parse()?;
            match Snapshot::try_from(game) {
                Ok(snapshot) => answer.games.push(snapshot),
                Err(garbled) if garbled.is_unknown_value() => answer.too_new.push(id),
                Err(garbled) => return Err(garbled),
            }
        }
        for id in sent.gone {
            answer.gone.push(id.parse()?);
        }
        Ok(answer)
    }
}
