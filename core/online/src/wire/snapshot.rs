use gomoku_rules::{Action, Clock, Game, Player, Settings};
use serde::{Deserialize, Serialize};

use super::setup::SentSetup;
use super::words::{CALL_OFFS, OFFERS, PLAYERS, STAGES};
use super::{Garbled, Wire, decode, encode, is_default};
use crate::snapshot::Takebacks;
use crate::{ClosedOffer, Name, Setup, Snapshot, Stage};

/// The `revision` field, which the API guarantees in every snapshot. Nothing in this crate reads
/// it.
const REVISION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct SentSnapshot {
    pub(super) id: String,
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
    #[serde(default, skip_serializing_if = "is_default")]
    rematch_declined: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    called_off: Option<String>,
    #[serde(skip_deserializing)]
    revision: u32,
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
    takebacks: SentTakebacks,
    #[serde(default, skip_serializing_if = "is_default")]
    closed_offer: Option<SentClosedOffer>,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct SentTakebacks {
    asked_at: [Option<u16>; 2],
    granted_at: Option<u16>,
    skipped: u16,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct SentClosedOffer {
    offer: String,
    by: String,
    declined: bool,
}

impl Wire for Snapshot {
    fn to_json(&self) -> String {
        encode(&SentSnapshot::from(self))
    }

    fn from_json(json: &str) -> Result<Self, Garbled> {
        decode::<SentSnapshot>(json)?.try_into()
    }
}

impl From<&Snapshot> for SentSnapshot {
    fn from(state: &Snapshot) -> Self {
        Self {
            id: state.id.to_string(),
            version: state.version,
            round: state.round,
            setup: state.setup.into(),
            quick: state.is_quick,
            you: PLAYERS.write_optional(state.you),
            stage: STAGES.write(state.stage),
            actions: write_actions(&state.game),
            left_ms: state.clock.map(write_clock),
            due_in_ms: state.due_in_ms,
            draw_offer: PLAYERS.write_optional(state.draw_offer),
            offered_at: state.offered_at,
            rematch_offer: PLAYERS.write_optional(state.rematch_offer),
            earlier_wins: state.earlier_wins,
            earlier_draws: state.earlier_draws,
            rematch_declined: PLAYERS.write_optional(state.rematch_declined),
            called_off: CALL_OFFS.write_optional(state.called_off),
            revision: REVISION,
            days_a_move: state.days_a_move,
            names: state.names.map(write_name),
            greeted: state.greeted,
            paused: state.is_paused,
            absent: PLAYERS.write_optional(state.absent),
            takeback_offer: PLAYERS.write_optional(state.takeback_offer),
            takebacks: SentTakebacks {
                asked_at: state.takebacks.asked_at,
                granted_at: state.takebacks.granted_at,
                skipped: state.takebacks.skipped,
            },
            closed_offer: state.closed_offer.map(write_closed_offer),
        }
    }
}

impl TryFrom<SentSnapshot> for Snapshot {
    type Error = Garbled;

    fn try_from(sent: SentSnapshot) -> Result<Self, Garbled> {
        let id = sent.id.parse()?;
        let setup = Setup::try_from(sent.setup)?;
        let stage = STAGES.read(&sent.stage)?;
        let game = read_actions(setup.settings, &sent.actions)?;
        if game.outcome().is_some() != (stage == Stage::Over) {
            return Err(Garbled::because("the stage does not fit the actions"));
        }
        Ok(Self {
            id,
            version: sent.version,
            round: sent.round,
            setup,
            is_quick: sent.quick,
            days_a_move: sent.days_a_move,
            you: PLAYERS.read_optional(sent.you)?,
            names: sent.names.map(read_name),
            greeted: sent.greeted,
            stage,
            game,
            clock: read_clock(setup, sent.left_ms),
            is_paused: sent.paused,
            due_in_ms: sent.due_in_ms,
            // A later server may know more causes, and the game can be shown without one.
            called_off: CALL_OFFS.read_optional(sent.called_off).unwrap_or(None),
            draw_offer: PLAYERS.read_optional(sent.draw_offer)?,
            offered_at: sent.offered_at,
            takeback_offer: PLAYERS.read_optional(sent.takeback_offer)?,
            takebacks: Takebacks {
                asked_at: sent.takebacks.asked_at,
                granted_at: sent.takebacks.granted_at,
                skipped: sent.takebacks.skipped,
            },
            closed_offer: sent.closed_offer.map(read_closed_offer).transpose()?,
            rematch_offer: PLAYERS.read_optional(sent.rematch_offer)?,
            rematch_declined: PLAYERS.read_optional(sent.rematch_declined)?,
            absent: PLAYERS.read_optional(sent.absent)?,
            earlier_wins: sent.earlier_wins,
            earlier_draws: sent.earlier_draws,
        })
    }
}

fn write_actions(game: &Game) -> String {
    let words: Vec<String> = game.history().iter().map(|(_, action)| action.to_string()).collect();
    words.join(" ")
}

fn read_actions(settings: Settings, words: &str) -> Result<Game, Garbled> {
    let mut game = Game::new(settings);
    for word in words.split_whitespace() {
        let action = match word.parse() {
            Ok(point_or_choice) => point_or_choice,
            Err(_) => Action::ending(word).ok_or_else(|| Garbled::unknown_word(word))?,
        };
        game.play(action).map_err(Garbled::because)?;
    }
    Ok(game)
}

fn write_clock(clock: Clock) -> [u64; 2] {
    Player::ALL.map(|player| clock.left_ms(player))
}

fn read_clock(setup: Setup, left_ms: Option<[u64; 2]>) -> Option<Clock> {
    let control = setup.clock?;
    match left_ms {
        Some(left_ms) => Some(Clock::resumed(control, left_ms)),
        None => Some(Clock::new(control)),
    }
}

fn write_name(name: Option<Name>) -> Option<String> {
    name.map(|name| name.to_string())
}

/// Parses a player's name, and drops an invalid one instead of failing, since a later server may
/// allow names that this version does not.
fn read_name(name: Option<String>) -> Option<Name> {
    name?.parse().ok()
}

fn write_closed_offer(closed: ClosedOffer) -> SentClosedOffer {
    SentClosedOffer {
        offer: OFFERS.write(closed.offer),
        by: PLAYERS.write(closed.by),
        declined: closed.was_declined,
    }
}

fn read_closed_offer(sent: SentClosedOffer) -> Result<ClosedOffer, Garbled> {
    Ok(ClosedOffer {
        offer: OFFERS.read(&sent.offer)?,
        by: PLAYERS.read(&sent.by)?,
        was_declined: sent.declined,
    })
}
