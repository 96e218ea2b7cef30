//! How an online game and its connection stand, in words.

use gomoku_online::{Client, Offer, RoomAction, Snapshot, Stage, Trouble};
use gomoku_rules::Player;

use crate::api::Status;
use crate::game::Series;
use crate::runtime::Ui;
use crate::stores::online::{Lobby, OnlineGame};
use crate::texts::{Text, sentences, text};
use crate::widgets::time_left;

/// With no clock, a player is warned when this much of the limit for a move is left.
const WARNING_MS: u64 = 5 * 60_000;
/// A player who can't reach the server is reassured when this much of a clock is left.
const REASSURANCE_MS: u64 = 30_000;

pub(super) fn board_status(game: &OnlineGame, series: &Series, seen: &Snapshot, ui: &Ui) -> Status {
    let client = &game.client;
    let mut status = Status::of(series, &ui.feedback, None, None);
    let Some(you) = seen.you else {
        status.celebrates = false;
        if seen.stage.is_live() {
            status.detail = ui.feedback.refusal.is_none().then(|| text("refused-watching").say());
        }
        status.add_notice(trouble(client));
        return status;
    };
    let news = news(seen, you);
    // A short screen has no room for the deadline beside a notice.
    let has_notice = status.notice.is_some() || client.trouble().is_some() || news.is_some();
    if ui.feedback.pending.is_none() && !has_notice {
        let deadline = deadline(seen).map(|deadline| deadline.say());
        status.detail = sentences([status.detail.take(), deadline]);
    }

    let notice = if let Some(trouble) = trouble(client) {
        sentences([reassurance(game, seen).map(|words| words.say()), Some(trouble)])
    } else if game.is_giving_up() {
        Some(text("online-giving-up").say())
    } else if let Some(news) = news {
        Some(news.say())
    } else {
        (client.was_refused() && seen.stage.is_live()).then(|| text("online-refused").say())
    };
    status.add_notice(notice);
    status
}

/// What a player who can't reach the server most wants to know.
fn reassurance(game: &OnlineGame, seen: &Snapshot) -> Option<Text> {
    let is_short_of_time =
        seen.stage.is_live() && seen.due_in_ms.is_some_and(|due| due <= REASSURANCE_MS);
    let is_moving = game.client.unconfirmed().any(|act| matches!(act.action, RoomAction::Move(_)));
    if game.is_giving_up() {
        Some(text("online-giving-up"))
    } else if is_short_of_time {
        Some(text("online-outage-is-free"))
    } else if is_moving {
        Some(text("online-unsent"))
    } else {
        None
    }
}

/// The limit that no clock shows.
fn deadline(seen: &Snapshot) -> Option<Text> {
    let left_ms = seen.due_in_ms.unwrap_or(seen.start_limit_ms());
    let key = match seen.stage {
        Stage::Starting if seen.is_quick => "online-countdown",
        Stage::Starting if seen.days_a_move.is_some() => "online-countdown",
        Stage::Starting => "online-paused",
        Stage::Playing if seen.is_paused => "online-paused",
        Stage::Playing if seen.clock.is_none() && seen.due_in_ms.is_some() => "online-move-time",
        _ => return None,
    };
    let left = if seen.is_quick {
        text("seconds-left").with("seconds", left_ms.div_ceil(1_000)).say()
    } else {
        time_left(left_ms)
    };
    Some(text(key).with("left", left))
}

/// What needs an answer or, failing that, what happened last.
pub(super) fn news(seen: &Snapshot, you: Player) -> Option<Text> {
    let is_due = seen.game.to_act() == Some(you)
        && seen.stage == Stage::Playing
        && seen.clock.is_none()
        && seen.due_in_ms.is_some_and(|due| due <= WARNING_MS);
    if is_due {
        return Some(text("online-move-due").with("minutes", WARNING_MS / 60_000));
    }
    if let Some(key) = open_offer(seen, you.other()) {
        return Some(text(key).with("by", "opponent"));
    }
    if let Some(closed) = seen.closed_offer.filter(|closed| closed.by == you) {
        return Some(text(match (closed.offer, closed.was_declined) {
            (Offer::Draw, true) => "online-draw-declined",
            (Offer::Draw, false) => "online-draw-lapsed",
            (Offer::Takeback, true) => "online-takeback-declined",
            (Offer::Takeback, false) => "online-takeback-lapsed",
        }));
    }
    if let Some(key) = open_offer(seen, you) {
        return Some(text(key).with("by", "you"));
    }
    if seen.stage == Stage::Playing && seen.was_taken_back() && seen.closed_offer.is_none() {
        return Some(text("did-undo"));
    }
    if seen.rematch_declined == Some(you.other()) {
        return Some(text("online-rematch-declined"));
    }
    let absent = if seen.absent? == you { "you" } else { "opponent" };
    Some(text("online-rematch-lapsed").with("by", absent))
}

/// The message for an offer of this player's that awaits its answer.
fn open_offer(seen: &Snapshot, by: Player) -> Option<&'static str> {
    if seen.takeback_offer == Some(by) {
        Some("online-takeback-offer")
    } else if seen.draw_offer == Some(by) {
        Some("online-draw-offer")
    } else if seen.rematch_offer == Some(by) {
        Some("online-rematch-offer")
    } else {
        None
    }
}

/// The kind of game, and the state of the connection.
pub(super) fn title(online: &OnlineGame) -> String {
    let state = match (online.client.is_connected(), online.client.trouble()) {
        _ if matches!(online.lobby(), Some(Lobby::CalledOff | Lobby::Gone)) => "ended",
        (_, Some(_)) => "reconnecting",
        (true, None) => "connected",
        (false, None) => "connecting",
    };
    let is_watching =
        online.lobby().is_none() && online.seen().is_some_and(|seen| seen.you.is_none());
    text("title-online")
        .with("role", if is_watching { "watcher" } else { "player" })
        .with("state", state)
        .say()
}

pub(super) fn trouble(client: &Client) -> Option<String> {
    let message = match client.trouble()? {
        Trouble::Unreachable(cause) => text("trouble-unreachable").cause(cause),
        Trouble::Busy => text("trouble-busy"),
        Trouble::UnexpectedStatus(status) => text("trouble-strange").with("status", *status),
    };
    Some(message.with("server", client.server().name().to_owned()).say())
}
