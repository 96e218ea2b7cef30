use serde::{Deserialize, Serialize};

use super::{Garbled, SentSnapshot, Wire, decode, encode, is_default};
use crate::{Digest, Interest, Poll};

#[derive(Serialize, Deserialize)]
struct SentPoll {
    games: Vec<SentInterest>,
}

#[derive(Serialize, Deserialize)]
struct SentInterest {
    id: String,
    token: String,
    #[serde(default, skip_serializing_if = "is_default")]
    after: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    away: bool,
}

#[derive(Serialize, Deserialize)]
struct SentDigest {
    games: Vec<SentSnapshot>,
    #[serde(default)]
    gone: Vec<String>,
}

impl Wire for Poll {
    fn to_json(&self) -> String {
        let sent = |&Interest { id, token, after, is_away }: &Interest| SentInterest {
            id: id.to_string(),
            token: token.to_string(),
            after,
            away: is_away,
        };
        encode(&SentPoll { games: self.games.iter().map(sent).collect() })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        let SentPoll { games } = decode(json)?;
        if !(1..=Self::MAX_GAMES).contains(&games.len()) {
            return Err(Garbled(format!("a poll is for 1 to {} games", Self::MAX_GAMES)));
        }
        let read = |SentInterest { id, token, after, away }| {
            Ok(Interest { id: id.parse()?, token: token.parse()?, after, is_away: away })
        };
        Ok(Self { games: games.into_iter().map(read).collect::<Result<_, Garbled>>()? })
    }
}

impl Wire for Digest {
    fn to_json(&self) -> String {
        encode(&SentDigest {
            games: self.games.iter().map(Into::into).collect(),
            gone: self.gone.iter().map(ToString::to_string).collect(),
        })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        let SentDigest { games, gone } = decode(json)?;
        Ok(Self {
            games: games.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?,
            gone: gone.iter().map(|id| id.parse()).collect::<Result<_, _>>()?,
        })
    }
}
