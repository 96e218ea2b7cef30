//! The word that stands for each value of an enum in JSON.

use gomoku_rules::Player;

use super::Garbled;
use crate::{CallOff, Offer, RoomAction, Stage};

/// The JSON string for each value of an enum. It is used for both writing and reading, so that the
/// two can't disagree.
pub(super) struct Words<T: 'static>(&'static [(T, &'static str)]);

pub(super) const PLAYERS: Words<Player> =
    Words(&[(Player::First, "first"), (Player::Second, "second")]);

pub(super) const STAGES: Words<Stage> = Words(&[
    (Stage::Waiting, "waiting"),
    (Stage::Starting, "starting"),
    (Stage::Playing, "playing"),
    (Stage::Over, "over"),
    (Stage::CalledOff, "called-off"),
]);

/// The strings for every action except `Move`, which is written as its point or its choice.
pub(super) const ROOM_ACTIONS: Words<RoomAction> = Words(&[
    (RoomAction::Resign, "resign"),
    (RoomAction::CallOff, "call-off"),
    (RoomAction::OfferDraw, "offer-draw"),
    (RoomAction::AcceptDraw, "accept-draw"),
    (RoomAction::DeclineDraw, "decline-draw"),
    (RoomAction::Rematch, "rematch"),
    (RoomAction::Leave, "leave"),
    (RoomAction::DeclineRematch, "decline-rematch"),
    (RoomAction::AskTakeback, "ask-takeback"),
    (RoomAction::GrantTakeback, "grant-takeback"),
    (RoomAction::DeclineTakeback, "decline-takeback"),
]);

pub(super) const OFFERS: Words<Offer> =
    Words(&[(Offer::Draw, "draw"), (Offer::Takeback, "takeback")]);

pub(super) const CALL_OFFS: Words<CallOff> = Words(&[
    (CallOff::Expired, "expired"),
    (CallOff::NotStarted, "not-started"),
    (CallOff::Cancelled, "cancelled"),
]);

impl<T: Copy + PartialEq> Words<T> {
    pub(super) fn write(&self, wanted: T) -> String {
        for &(value, word) in self.0 {
            if value == wanted {
                return word.to_owned();
            }
        }
        unreachable!("each table has a word for every value that is written with it")
    }

    pub(super) fn read(&self, wanted: &str) -> Result<T, Garbled> {
        for &(value, word) in self.0 {
            if word == wanted {
                return Ok(value);
            }
        }
        Err(Garbled::unknown_word(wanted))
    }

    pub(super) fn write_optional(&self, value: Option<T>) -> Option<String> {
        value.map(|value| self.write(value))
    }

    pub(super) fn read_optional(&self, word: Option<String>) -> Result<Option<T>, Garbled> {
        word.map(|word| self.read(&word)).transpose()
    }
}
