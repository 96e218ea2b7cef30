//! The screen of an online game that has a board.

use gomoku_online::{Client, Offer, RoomAction, Snapshot, Stage, Trouble};
use gomoku_rules::Player;

use super::board::playable;
use crate::api::{BoardView, ButtonView, GameView, Phase, ScoreView, Status};
use crate::game::{LibraryGame, Series};
use crate::messages::{Message, OnlineMessage, ReviewMessage};
use crate::page::Page;
use crate::runtime::Ui;
use crate::stores::online::{Lobby, OnlineGame};
use crate::texts::{Text, sentences, text};
use crate::widgets::{self, Overlay, time_left};

/// With no clock, a player is warned when this much of the limit for a move is left.
const WARNING_MS: u64 = 5 * 60_000;
/// A player who can't reach the server is reassured when this much of a clock is left.
const REASSURANCE_MS: u64 = 30_000;

pub(super) fn game(online: &OnlineGame, ui: &Ui) -> Option<GameView> {
    let (series, seen) = (online.series(ui.now.ms)?, online.at(ui.now.ms)?);
    let is_seated = seen.you.is_some();
    let is_onlooker = !is_seated || online.is_giving_up();
    let phase =
        if is_onlooker && seen.stage.is_live() { Phase::Thinking } else { widgets::phase(&series) };
    let overlay = Overlay {
        pending: online.last_stone_in_flight(),
        takes_stone: phase == Phase::Acting,
        is_read_only: !is_seated,
        is_uncoached: true,
        ..Overlay::default()
    };
    let action =
        |id, action| ui.button(id, OnlineMessage::Send(action)).enabled_if(online.allows(action));
    let decline = |id, action| ui.labelled(id, text("decline-draw"), OnlineMessage::Send(action));
    let review = || {
        ui.button(
            "review",
            ReviewMessage::Open(LibraryGame::played(online.record_id(), &series, ui.now).into()),
        )
    };
    let moves =
        widgets::choice_buttons(&playable(online), ui).into_iter().chain(widgets::place_button(ui));
    let moves = Vec::from_iter(moves.map(ButtonView::leading));
    // The button that a finger is on its way to stays where it is. Moving declines the draw.
    let draw = match online.allows(RoomAction::AcceptDraw) && !moves.is_empty() {
        true => ui.button("accept-draw", OnlineMessage::AskToAcceptDraw),
        false => action("draw", RoomAction::OfferDraw),
    };
    // A short screen has room for two tools beside the answers, and Resign must be one.
    let is_asked = moves.is_empty()
        && (online.allows(RoomAction::AcceptDraw) || online.allows(RoomAction::GrantTakeback));
    let resign = match seen.stage {
        Stage::Starting => ui
            .button("call-off", OnlineMessage::CallOff)
            .enabled_if(online.allows(RoomAction::CallOff)),
        _ => {
            ui.button("resign", OnlineMessage::Resign).enabled_if(online.allows(RoomAction::Resign))
        }
    };
    let choices = match (seen.stage, is_seated) {
        (Stage::Over, false) => vec![review().leading()],
        (Stage::Over, true) => {
            let new_game =
                if seen.is_quick { OnlineMessage::QuickMatch } else { OnlineMessage::OpenOptions };
            let other = match online.allows(RoomAction::DeclineRematch) {
                true => decline("decline-rematch", RoomAction::DeclineRematch),
                false => ui.button("new-game", new_game),
            };
            vec![other, review(), action("rematch", RoomAction::Rematch).leading()]
        }
        _ if moves.is_empty() && online.allows(RoomAction::GrantTakeback) => vec![
            decline("decline-takeback", RoomAction::DeclineTakeback),
            action("grant-takeback", RoomAction::GrantTakeback).leading(),
        ],
        _ if moves.is_empty() && online.allows(RoomAction::AcceptDraw) => {
            vec![
                action("decline-draw", RoomAction::DeclineDraw),
                action("accept-draw", RoomAction::AcceptDraw).leading(),
            ]
        }
        _ => moves,
    };
    Some(GameView {
        title: title(online),
        subtitle: series.options.summary(false),
        phase,
        seats: widgets::seats(&series),
        score: ScoreView::of(&series),
        status: status(online, &series, &seen, ui),
        board: BoardView::of(&series.game, overlay, ui),
        choices,
        undo: (is_seated && seen.has_takebacks() && seen.stage.is_live() && !is_asked)
            .then(|| action("takeback", RoomAction::AskTakeback)),
        hint: None,
        threats: None,
        draw: is_seated.then_some(draw),
        resign: is_seated.then_some(resign),
        settings: ui.button("settings", Message::Open(Page::Settings)),
        far: None,
    })
}

fn status(
    online @ OnlineGame { client, .. }: &OnlineGame,
    series: &Series,
    seen: &Snapshot,
    ui: &Ui,
) -> Status {
    let mut status = Status::of(series, &ui.feedback, None, None);
    let Some(you) = seen.you else {
        status.celebrates = false;
        if seen.stage.is_live() {
            status.detail = ui.feedback.refusal.is_none().then(|| text("refused-watching").say());
        }
        status.add_notice(trouble(client));
        return status;
    };
    // A short screen has no room for this beside a notice.
    let has_notice = status.notice.is_some() || client.trouble().is_some();
    if ui.feedback.pending.is_none() && !has_notice && news(seen, you).is_none() {
        status.detail = sentences([status.detail.take(), deadline(seen).map(|it| it.say())]);
    }
    let refused = (client.was_refused() && seen.stage.is_live()).then(|| text("online-refused"));
    let is_moving = client.unconfirmed().any(|act| matches!(act.action, RoomAction::Move(_)));
    let farewell = online.is_giving_up().then(|| text("online-giving-up").say());
    let is_short_of_time =
        seen.stage.is_live() && seen.due_in_ms.is_some_and(|due| due <= REASSURANCE_MS);
    let worry = if is_short_of_time {
        Some(text("online-outage-is-free").say())
    } else {
        is_moving.then(|| text("online-unsent").say())
    };
    let worry = farewell.clone().or(worry);
    let trouble =
        trouble(client).and_then(|trouble| sentences([worry, Some(trouble)])).or(farewell);
    status.add_notice(trouble.or(news(seen, you).or(refused).map(|it| it.say())));
    status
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
