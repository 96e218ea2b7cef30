use gomoku_rules::{Settings, TimeControl};
use serde::{Deserialize, Serialize};

use super::words::PLAYERS;
use super::{Garbled, Wire, decode, encode};
use crate::Setup;

#[derive(Serialize, Deserialize)]
pub(super) struct SentSetup {
    size: u32,
    rule: String,
    opening: String,
    /// The minutes for the game, and the seconds that each turn adds.
    clock: Option<[u8; 2]>,
    host: String,
}

impl From<Setup> for SentSetup {
    fn from(setup: Setup) -> Self {
        let (size, rule, opening) = setup.settings.names();
        let clock = setup.clock.map(|control| [control.minutes, control.increment_seconds]);
        Self { size, rule, opening, clock, host: PLAYERS.write(setup.host) }
    }
}

impl TryFrom<SentSetup> for Setup {
    type Error = Garbled;

    fn try_from(sent: SentSetup) -> Result<Self, Garbled> {
        let clock = match sent.clock {
            Some([0, _]) => return Err(Garbled::because("a clock has a minute or more")),
            Some([minutes, increment_seconds]) => Some(TimeControl { minutes, increment_seconds }),
            None => None,
        };
        let host = PLAYERS.read(&sent.host)?;
        // A later version may have more sizes, rules and openings, or allow more of them together.
        let settings = Settings::from_names(sent.size, &sent.rule, &sent.opening)
            .map_err(Garbled::unknown_value)?;
        Ok(Self { settings, clock, host })
    }
}

impl Wire for Setup {
    fn to_json(&self) -> String {
        encode(&SentSetup::from(*self))
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        decode::<SentSetup>(json)?.try_into()
    }
}
