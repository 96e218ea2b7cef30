//! What an online game changes on the game's screen.

use gomoku_online::{Client, Deed, Snapshot, Stage, Trouble};
use gomoku_rules::Player;

use super::status::sentences;
use super::{ButtonView, GameView, Phase};
use crate::command::Command;
use crate::moment::Moment;
use crate::texts::{Text, text};
use crate::visit::{Lobby, Visit};

/// With no clock, a player is warned when this much of the limit for a move is left.
const WARNING_MS: u64 = 5 * 60_000;

pub(super) fn game(visit: &Visit, moment: Moment, now_ms: u64) -> Option<GameView> {
    let (table, seen) = (visit.table(now_ms)?, visit.at(now_ms)?);
    let mut view = GameView::of(&table, moment, false);
    (view.undo, view.hint, view.threats, view.draw, view.resign) = (None, None, None, None, None);
    view.title = title(visit);
    view.board.pending = view.board.pending.or(visit.last_stone_in_flight());
    let Some(you) = seen.you else {
        watch(&mut view, &seen, moment);
        view.status.add_notice(trouble(&visit.client));
        return Some(view);
    };

    let allows = |command: Command| command.deed().is_some_and(|deed| visit.allows(deed));
    let button = |command| ButtonView::of(command).enabled_if(allows(command));
    let quit = if seen.stage == Stage::Starting { Command::CallOff } else { Command::Resign };
    (view.draw, view.resign) = (Some(button(Command::OfferDraw)), Some(button(quit)));
    if allows(Command::AcceptDraw) && view.choices.is_empty() {
        view.choices = vec![button(Command::DeclineDraw), button(Command::AcceptDraw).leading()];
    } else if allows(Command::AcceptDraw) {
        // The button that a finger is on its way to stays where it is. Moving declines.
        view.draw = Some(button(Command::AcceptDraw));
    }
    if let Some(rematch) = view.choices.last_mut().filter(|_| seen.stage == Stage::Over) {
        rematch.enabled = allows(Command::Rematch);
    }
    // A short screen has no room for this beside a notice.
    let has_notice = view.status.notice.is_some() || visit.client.trouble().is_some();
    if seen.stage == Stage::Starting && moment.pending.is_none() && !has_notice {
        let limit = seen.start_limit_ms();
        let starting =
            text("online-starting").with("seconds", limit / 1_000).with("minutes", limit / 60_000);
        view.status.detail = sentences([view.status.detail.take(), Some(starting.say())]);
    }
    let refused = visit.client.was_refused().then(|| text("online-refused").say());
    let offer = news(&seen, you).map(|news| news.say());
    let is_moving = visit.client.unconfirmed().any(|act| matches!(act.deed, Deed::Move(_)));
    let unsent = is_moving.then(|| text("online-unsent").say());
    let trouble = trouble(&visit.client).and_then(|trouble| sentences([unsent, Some(trouble)]));
    view.status.add_notice(trouble.or(offer).or(refused.filter(|_| seen.stage.is_live())));
    Some(view)
}

fn watch(view: &mut GameView, seen: &Snapshot, moment: Moment) {
    view.board.only_to_look_at();
    let review = (seen.stage == Stage::Over).then(|| ButtonView::of(Command::OpenReview).leading());
    view.choices = Vec::from_iter(review);
    if seen.stage.is_live() {
        view.phase = Phase::Thinking;
        view.status.detail = moment.refusal.is_none().then(|| text("refused-watching").say());
    }
}

fn news(seen: &Snapshot, you: Player) -> Option<Text<'static>> {
    let whose = |key, by| text(key).with("by", if by == you { "you" } else { "opponent" });
    let is_due = seen.game.turn().is_some_and(|turn| turn.player() == you)
        && seen.stage == Stage::Playing
        && seen.clock.is_none()
        && seen.due_in_ms.is_some_and(|due| due <= WARNING_MS);
    (is_due.then(|| text("online-move-due").with("minutes", WARNING_MS / 60_000)))
        .or(seen.draw_offer.map(|by| whose("online-draw-offer", by)))
        .or(seen.rematch_offer.map(|by| whose("online-rematch-offer", by)))
}

/// The kind of game, and the state of the connection.
pub(super) fn title(visit: &Visit) -> String {
    let state = match (visit.client.is_in_touch(), visit.client.trouble()) {
        _ if matches!(visit.lobby(), Some(Lobby::CalledOff | Lobby::Gone)) => "ended",
        (_, Some(_)) => "reconnecting",
        (true, None) => "connected",
        (false, None) => "connecting",
    };
    let is_watching =
        visit.lobby().is_none() && visit.seen().is_some_and(|seen| seen.you.is_none());
    text("title-online")
        .with("role", if is_watching { "watcher" } else { "player" })
        .with("state", state)
        .say()
}

pub(super) fn trouble(client: &Client) -> Option<String> {
    let message = match client.trouble()? {
        Trouble::Unreachable(cause) => text("trouble-unreachable").cause(cause),
        Trouble::Busy => text("trouble-busy"),
        Trouble::Strange(status) => text("trouble-strange").with("status", *status),
    };
    Some(message.with("server", client.server().name()).say())
}
