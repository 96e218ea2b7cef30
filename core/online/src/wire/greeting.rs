use serde::{Deserialize, Serialize};

use super::{Garbled, SentSetup, Wire, decode, encode};
use crate::{Greeting, Name, Setup};

#[derive(Serialize, Deserialize)]
struct SentGreeting {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    days: Option<u8>,
}

/// The body of a request for a seat.
#[derive(Serialize)]
struct Sent {
    #[serde(flatten)]
    setup: Option<SentSetup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    greeting: Option<SentGreeting>,
}

#[derive(Deserialize)]
struct Received {
    greeting: Option<SentGreeting>,
}

pub(crate) fn with_greeting(setup: Option<Setup>, greeting: Option<Greeting>) -> String {
    let sent = |Greeting { name, days }| SentGreeting { name: name.map(|it| it.to_string()), days };
    encode(&Sent { setup: setup.map(Into::into), greeting: greeting.map(sent) })
}

/// The body of a request for a seat. One that is no JSON object has no greeting.
impl Wire for Option<Greeting> {
    fn to_json(&self) -> String {
        with_greeting(None, *self)
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        if !json.trim_start().starts_with('{') {
            return Ok(None);
        }
        let Some(SentGreeting { name, days }) = decode::<Received>(json)?.greeting else {
            return Ok(None);
        };
        let name = name.map(|name| name.parse()).transpose().map_err(Garbled::because)?;
        Ok(Some(Greeting { name, days }))
    }
}

impl Greeting {
    /// Reads one from a save, where a blank name is [no name](Name::stored).
    pub fn stored(json: &str) -> Result<Option<Self>, Garbled> {
        let Some(SentGreeting { name, days }) = decode::<Received>(json)?.greeting else {
            return Ok(None);
        };
        let name = Name::stored(&name.unwrap_or_default()).map_err(Garbled::because)?;
        Ok(Some(Self { name, days }))
    }
}
