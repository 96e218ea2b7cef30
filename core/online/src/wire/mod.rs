//! The JSON that is sent and stored. It is a promise, so it is kept apart from the domain types.
//!
//! A reader passes over fields that it does not know, so that later versions may add some.

mod greeting;
mod poll;

use gomoku_rules::{Action, Clock, Player, Settings, TimeControl};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use self::greeting::with_greeting;
use crate::snapshot::{REVISION, Takebacks};
use crate::{Act, CallOff, ClosedOffer, Deed, Offer, Problem, Room, Setup, Snapshot, Stage};

/// Why some text is not what it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Garbled(String);

/// What has a JSON form. Reading a game replays it through the rules.
pub trait Wire: Sized {
    fn to_json(&self) -> String;
    fn from_json(json: &str) -> Result<Self, Garbled>;
}

const ROOM_FORMAT: u32 = 3;

const PLAYERS: &[(Player, &str)] = &[(Player::First, "first"), (Player::Second, "second")];
const STAGES: &[(Stage, &str)] = &[
    (Stage::Waiting, "waiting"),
    (Stage::Starting, "starting"),
    (Stage::Playing, "playing"),
    (Stage::Over, "over"),
    (Stage::CalledOff, "called-off"),
];
const DEEDS: &[(Deed, &str)] = &[
    (Deed::Resign, "resign"),
    (Deed::CallOff, "call-off"),
    (Deed::OfferDraw, "offer-draw"),
    (Deed::AcceptDraw, "accept-draw"),
    (Deed::DeclineDraw, "decline-draw"),
    (Deed::Rematch, "rematch"),
    (Deed::Leave, "leave"),
    (Deed::DeclineRematch, "decline-rematch"),
    (Deed::AskTakeback, "ask-takeback"),
    (Deed::GrantTakeback, "grant-takeback"),
    (Deed::DeclineTakeback, "decline-takeback"),
];
const OFFERS: &[(Offer, &str)] = &[(Offer::Draw, "draw"), (Offer::Takeback, "takeback")];
const CALL_OFFS: &[(CallOff, &str)] = &[
    (CallOff::Expired, "expired"),
    (CallOff::NotStarted, "not-started"),
    (CallOff::Cancelled, "cancelled"),
];

#[derive(Serialize, Deserialize)]
struct SentSetup {
    size: u32,
    rule: String,
    opening: String,
    /// Minutes, and seconds a turn.
    clock: Option<[u8; 2]>,
    host: String,
}

#[derive(Serialize, Deserialize)]
struct SentAct {
    round: u32,
    index: u16,
    action: String,
}

#[derive(Serialize, Deserialize)]
struct SentSnapshot {
    id: String,
    version: u32,
    #[serde(default)]
    round: u32,
    setup: SentSetup,
    #[serde(default)]
    quick: bool,
    you: Option<String>,
    stage: String,
    actions: String,
    left_ms: Option<[u64; 2]>,
    due_in_ms: Option<u64>,
    draw_offer: Option<String>,
    #[serde(default)]
    offered_at: [Option<u16>; 2],
    rematch_offer: Option<String>,
    #[serde(default)]
    earlier_wins: [u32; 2],
    #[serde(default)]
    earlier_draws: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rematch_declined: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    called_off: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    revision: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    days_a_move: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    names: [Option<String>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    greeted: [bool; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    paused: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    absent: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    takeback_offer: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    takebacks: Takebacks,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closed_offer: Option<SentClosedOffer>,
}

#[derive(Serialize, Deserialize)]
struct SentClosedOffer {
    offer: String,
    by: String,
    declined: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredRoom {
    format: u32,
    since_ms: u64,
    seats: [Option<String>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    here_until_ms: [Option<u64>; 2],
    /// Formats 1 and 2 lack it.
    untimed_actions: Option<usize>,
    state: SentSnapshot,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SentProblem {
    pub(crate) error: String,
    pub(crate) message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) needs: Option<String>,
}

impl Garbled {
    pub(crate) fn because(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl From<Garbled> for Problem {
    fn from(Garbled(cause): Garbled) -> Self {
        Self::Garbled(cause)
    }
}

impl Problem {
    /// The body that crosses the wire.
    pub fn to_json(&self) -> String {
        let needs = if let Self::Needs(what) = *self { Some(what.into()) } else { None };
        encode(&SentProblem {
            error: self.status_and_code().1.into(),
            message: self.to_string(),
            needs,
        })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn encode(sent: &impl Serialize) -> String {
    serde_json::to_string(sent).expect("plain data always serialises")
}

pub(crate) fn decode<T: DeserializeOwned>(json: &str) -> Result<T, Garbled> {
    serde_json::from_str(json).map_err(Garbled::because)
}

fn word<T: PartialEq>(words: &[(T, &str)], value: T) -> String {
    words.iter().find(|(each, _)| *each == value).map_or("", |&(_, word)| word).into()
}

fn value<T: Copy>(words: &[(T, &str)], word: &str) -> Result<T, Garbled> {
    words
        .iter()
        .find(|&&(_, each)| each == word)
        .map(|&(value, _)| value)
        .ok_or_else(|| unknown(word))
}

fn unknown(word: &str) -> Garbled {
    Garbled(format!("{word:?} is not a known value"))
}

impl From<Setup> for SentSetup {
    fn from(Setup { settings, clock, host }: Setup) -> Self {
        let (size, rule, opening) = settings.names();
        let clock = clock.map(|control| [control.minutes, control.increment_seconds]);
        Self { size, rule, opening, clock, host: word(PLAYERS, host) }
    }
}

impl TryFrom<SentSetup> for Setup {
    type Error = Garbled;

    fn try_from(sent: SentSetup) -> Result<Self, Garbled> {
        let settings = Settings::from_names(sent.size, &sent.rule, &sent.opening);
        let clock = match sent.clock {
            Some([0, _]) => return Err(Garbled::because("a clock has a minute or more")),
            Some([minutes, increment_seconds]) => Some(TimeControl { minutes, increment_seconds }),
            None => None,
        };
        let host = value(PLAYERS, &sent.host)?;
        Ok(Self { settings: settings.map_err(Garbled::because)?, clock, host })
    }
}

impl From<&Snapshot> for SentSnapshot {
    fn from(state: &Snapshot) -> Self {
        let player = |player: Option<Player>| player.map(|player| word(PLAYERS, player));
        let actions = state.game.history().iter().map(|&(_, action)| action.to_string());
        Self {
            id: state.id.to_string(),
            version: state.version,
            round: state.round,
            setup: state.setup.into(),
            quick: state.is_quick,
            you: player(state.you),
            stage: word(STAGES, state.stage),
            actions: actions.collect::<Vec<_>>().join(" "),
            left_ms: state.clock.map(|clock| Player::ALL.map(|player| clock.left_ms(player))),
            due_in_ms: state.due_in_ms,
            draw_offer: player(state.draw_offer),
            offered_at: state.offered_at,
            rematch_offer: player(state.rematch_offer),
            earlier_wins: state.earlier_wins,
            earlier_draws: state.earlier_draws,
            rematch_declined: player(state.rematch_declined),
            called_off: state.called_off.map(|why| word(CALL_OFFS, why)),
            revision: Some(state.revision).filter(|&revision| revision > 1),
            days_a_move: state.days_a_move,
            names: state.names.map(|name| name.map(|name| name.to_string())),
            greeted: state.greeted,
            paused: state.is_paused,
            absent: player(state.absent),
            takeback_offer: player(state.takeback_offer),
            takebacks: state.takebacks,
            closed_offer: state.closed_offer.map(|closed| SentClosedOffer {
                offer: word(OFFERS, closed.offer),
                by: word(PLAYERS, closed.by),
                declined: closed.was_declined,
            }),
        }
    }
}

impl TryFrom<SentSnapshot> for Snapshot {
    type Error = Garbled;

    fn try_from(sent: SentSnapshot) -> Result<Self, Garbled> {
        let player = |word: Option<String>| word.map(|word| value(PLAYERS, &word)).transpose();
        let setup = Setup::try_from(sent.setup)?;
        let mut state = Self {
            version: sent.version,
            round: sent.round,
            is_quick: sent.quick,
            you: player(sent.you)?,
            stage: value(STAGES, &sent.stage)?,
            due_in_ms: sent.due_in_ms,
            draw_offer: player(sent.draw_offer)?,
            offered_at: sent.offered_at,
            rematch_offer: player(sent.rematch_offer)?,
            earlier_wins: sent.earlier_wins,
            earlier_draws: sent.earlier_draws,
            rematch_declined: player(sent.rematch_declined)?,
            revision: sent.revision.unwrap_or(1),
            days_a_move: sent.days_a_move,
            greeted: sent.greeted,
            is_paused: sent.paused,
            absent: player(sent.absent)?,
            takeback_offer: player(sent.takeback_offer)?,
            takebacks: sent.takebacks,
            // A later server may allow more names, and know more causes.
            names: sent.names.map(|name| name?.parse().ok()),
            called_off: sent.called_off.and_then(|why| value(CALL_OFFS, &why).ok()),
            ..Self::new(sent.id.parse()?, setup)
        };
        if let Some((control, left_ms)) = setup.clock.zip(sent.left_ms) {
            state.clock = Some(Clock::resumed(control, left_ms));
        }
        for word in sent.actions.split_whitespace() {
            let action =
                word.parse().or_else(|_| Action::ending(word).ok_or_else(|| unknown(word)))?;
            state.game.play(action).map_err(Garbled::because)?;
        }
        if state.game.outcome().is_some() != (state.stage == Stage::Over) {
            return Err(Garbled::because("the stage does not fit the actions"));
        }
        state.closed_offer = match sent.closed_offer {
            Some(closed) => Some(ClosedOffer {
                offer: value(OFFERS, &closed.offer)?,
                by: value(PLAYERS, &closed.by)?,
                was_declined: closed.declined,
            }),
            None => declined_in_this_position(&state),
        };
        Ok(state)
    }
}

/// Stored games may lack `closed_offer`. An offer that was made in this position, and is gone, can
/// only have been declined.
fn declined_in_this_position(state: &Snapshot) -> Option<ClosedOffer> {
    if state.draw_offer.is_some() || state.takeback_offer.is_some() {
        return None;
    }
    let made_at = [(Offer::Takeback, state.takebacks.asked_at), (Offer::Draw, state.offered_at)];
    for (offer, indexes) in made_at {
        for by in Player::ALL {
            if indexes[by as usize] == Some(state.index()) {
                return Some(ClosedOffer { offer, by, was_declined: true });
            }
        }
    }
    None
}

impl Wire for Setup {
    fn to_json(&self) -> String {
        encode(&SentSetup::from(*self))
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        decode::<SentSetup>(json)?.try_into()
    }
}

impl Wire for Act {
    fn to_json(&self) -> String {
        let action = match self.deed {
            Deed::Move(action) => action.to_string(),
            deed => word(DEEDS, deed),
        };
        encode(&SentAct { round: self.round, index: self.index, action })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        let SentAct { round, index, action } = decode(json)?;
        let deed = action.parse().map(Deed::Move).or_else(|_| value(DEEDS, &action))?;
        Ok(Self { round, index, deed })
    }
}

impl Wire for Snapshot {
    fn to_json(&self) -> String {
        encode(&SentSnapshot::from(self))
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        decode::<SentSnapshot>(json)?.try_into()
    }
}

impl Wire for Room {
    fn to_json(&self) -> String {
        encode(&StoredRoom {
            format: ROOM_FORMAT,
            since_ms: self.since_ms,
            seats: self.seats.map(|seat| seat.map(|key| key.to_string())),
            here_until_ms: self.here_until_ms,
            untimed_actions: Some(self.untimed_actions),
            state: (&self.state).into(),
        })
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        let StoredRoom { format, since_ms, seats, here_until_ms, untimed_actions, state } =
            decode(json)?;
        if !(1..=ROOM_FORMAT).contains(&format) {
            return Err(Garbled(format!("format {format} needs a newer server")));
        }
        let [first, second] = seats.map(|seat| seat.map(|key| key.parse()).transpose());
        let state = Snapshot { revision: REVISION, ..state.try_into()? };
        // Where it is not known which actions earned an increment, none is taken off.
        let untimed_actions = untimed_actions.unwrap_or(state.game.history().len());
        Ok(Self { state, since_ms, seats: [first?, second?], here_until_ms, untimed_actions })
    }
}
