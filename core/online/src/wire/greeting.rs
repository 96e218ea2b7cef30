use serde::{Deserialize, Serialize};

use super::setup::SentSetup;
use super::{Garbled, Wire, decode, encode};
use crate::{Greeting, Name, Setup};

#[derive(Serialize, Deserialize)]
struct SentGreeting {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    days: Option<u8>,
}

/// The body of a request to open a game: the fields of a setup, with a greeting beside them.
#[derive(Serialize)]
struct SentCreate {
    #[serde(flatten)]
    setup: SentSetup,
    #[serde(skip_serializing_if = "Option::is_none")]
    greeting: Option<SentGreeting>,
}

/// The body of a request to join a game. It also reads the greeting out of a [`SentCreate`].
#[derive(Serialize, Deserialize)]
struct SentJoin {
    #[serde(skip_serializing_if = "Option::is_none")]
    greeting: Option<SentGreeting>,
}

impl From<Greeting> for SentGreeting {
    fn from(greeting: Greeting) -> Self {
        Self { name: greeting.name.map(|name| name.to_string()), days: greeting.days }
    }
}

/// The body of a request to open a game.
pub(crate) fn body_to_create(setup: Setup, greeting: Option<Greeting>) -> String {
    encode(&SentCreate { setup: setup.into(), greeting: greeting.map(SentGreeting::from) })
}

/// The greeting in the body of a request to open or join a game.
impl Wire for Option<Greeting> {
    fn to_json(&self) -> String {
        encode(&SentJoin { greeting: self.map(SentGreeting::from) })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        // A request to join needs no body, so one that is not a JSON object just has no greeting.
        if !json.trim_start().starts_with('{') {
            return Ok(None);
        }
        let Some(sent) = decode::<SentJoin>(json)?.greeting else { return Ok(None) };
        let name = match sent.name {
            Some(name) => Some(name.parse().map_err(Garbled::because)?),
            None => None,
        };
        Ok(Some(Greeting { name, days: sent.days }))
    }
}

impl Greeting {
    /// Reads a greeting from a save, where a blank name is [no name](Name::stored).
    pub fn stored(json: &str) -> Result<Option<Self>, Garbled> {
        let Some(sent) = decode::<SentJoin>(json)?.greeting else { return Ok(None) };
        let name = Name::stored(&sent.name.unwrap_or_default()).map_err(Garbled::because)?;
        Ok(Some(Self { name, days: sent.days }))
    }
}
