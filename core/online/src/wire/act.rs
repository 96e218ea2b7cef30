use serde::{Deserialize, Serialize};

use super::words::ROOM_ACTIONS;
use super::{Garbled, Wire, decode, encode};
use crate::{Act, RoomAction};

#[derive(Serialize, Deserialize)]
struct SentAct {
    round: u32,
    index: u16,
    action: String,
}

impl Wire for Act {
    fn to_json(&self) -> String {
        let action = match self.action {
            RoomAction::Move(point_or_choice) => point_or_choice.to_string(),
            other => ROOM_ACTIONS.write(other),
        };
        encode(&SentAct { round: self.round, index: self.index, action })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        let sent: SentAct = decode(json)?;
        let action = match sent.action.parse() {
            Ok(point_or_choice) => RoomAction::Move(point_or_choice),
            Err(_) => ROOM_ACTIONS.read(&sent.action)?,
        };
        Ok(Self { round: sent.round, index: sent.index, action })
    }
}
