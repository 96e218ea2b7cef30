//! Telling the player what has happened in a game, wherever they are.

use gomoku_online::{Offer, Snapshot, Stage};
use gomoku_rules::{Action, Outcome};

use super::state::{News, OnlineGames};
use crate::api::{Event, Haptic, LocalNotification};
use crate::page::Page;
use crate::runtime::{Context, Sight};
use crate::texts::text;

/// News gives way to the player's next input, once there has been time to read it.
const READING_MS: u64 = 3_000;

impl OnlineGames {
    pub(crate) fn games_waiting(&self, cx: &Context) -> u32 {
        self.games
            .iter()
            .filter(|game| game.waits_for_player() && !self.is_in_view(game, cx))
            .count() as u32
    }

    pub(super) fn age_news(&mut self, event: &Event, cx: &Context) {
        match event {
            Event::Foreground { .. } => self.news.iter_mut().for_each(|it| it.since_ms = cx.now.ms),
            Event::Press { id } if id == "news" => {}
            Event::Press { .. } | Event::Tap { .. } => {
                self.news.take_if(|news| news.since_ms + READING_MS <= cx.now.ms);
            }
            _ => {}
        }
    }

    /// Tells of what the server has said of a game since `old`.
    pub(super) fn tell(&mut self, index: usize, old: Option<&Snapshot>, cx: &mut Context) {
        let game = &self.games[index];
        let Some(new) = game.seen() else { return };
        let (seat, stage, is_in_view) =
            (game.client.token(), old.map(|old| old.stage), self.is_in_view(game, cx));
        let has_begun = new.stage == Stage::Starting && stage != Some(new.stage);
        let has_ended = stage.is_some_and(Stage::is_live) && !new.stage.is_live();
        let has_new_stone = old
            .is_some_and(|old| old.game.board().stone_count() < new.game.board().stone_count())
            && (has_ended || new.game.history().last().map(|&(by, _)| by) != new.you);
        let key = old.and_then(|old| what_happened(old, new)).filter(|_| !is_in_view);
        if self.is_open(game, cx) {
            dismiss_outdated(stage, new.stage, cx);
        }
        if self.is_open(game, cx) && cx.is_showing(Page::OnlineGame) || key.is_some() {
            if has_begun || has_new_stone || key.is_some() {
                cx.click();
            }
            if has_begun || has_ended {
                cx.vibrate(Haptic::GameOver);
            }
        }
        if let (Some(key), Some(link), Sight::Away { .. }) = (key, game.invitation(), cx.sight) {
            cx.notifications.push(LocalNotification {
                title: game.title(),
                body: text(key).say(),
                link: link.app_link(),
            });
        }
        self.news.take_if(|news| news.seat == seat && !game.waits_for_player());
        if let Some(key) = key {
            self.news = Some(News { seat, key, since_ms: cx.now.ms });
        }
    }
}

/// Closes the questions that were about another stage of the game.
fn dismiss_outdated(old: Option<Stage>, new: Stage, cx: &mut Context) {
    if old != Some(new) {
        for key in ["ask-cancel-link", "ask-call-off", "ask-resign", "ask-accept-draw"] {
            cx.dialogs.dismiss(key);
        }
    }
}

/// The message for an offer of the player's, if the last thing to happen is that it was declined.
pub(crate) fn declined(seen: &Snapshot) -> Option<&'static str> {
    let you = seen.you?;
    if seen.rematch_declined == Some(you.other()) && seen.rematch_offer.is_none() {
        return Some("news-rematch-declined");
    }
    let closed = seen.closed_offer.filter(|closed| closed.by == you && closed.was_declined)?;
    Some(match closed.offer {
        Offer::Draw => "news-draw-declined",
        Offer::Takeback => "news-takeback-declined",
    })
}

/// The message for the chief thing that the opponent, or the time, has done.
fn what_happened(old: &Snapshot, new: &Snapshot) -> Option<&'static str> {
    let (you, opponent) = (old.you.and(new.you)?, new.you?.other());
    let is_same_round = old.round == new.round;
    let is_offered = |old_offer, new_offer| {
        new_offer == Some(opponent) && (old_offer != new_offer || !is_same_round)
    };
    let has_changed = old.stage != new.stage || !is_same_round;
    let last = new.game.history().last().copied();
    Some(match (new.stage, new.game.outcome().and_then(Outcome::winner)) {
        (Stage::Over, winner) if has_changed => match (last?.1, winner) {
            (Action::Resign(by), _) if by == opponent => "news-resigned",
            (_, None) => "news-drawn",
            (_, Some(winner)) if winner == you => "news-won",
            _ => "news-lost",
        },
        (Stage::CalledOff, _) if has_changed => "news-called-off",
        _ if is_offered(old.rematch_offer, new.rematch_offer) => "news-rematch",
        _ if is_offered(old.takeback_offer, new.takeback_offer) => "news-takeback",
        _ if is_offered(old.draw_offer, new.draw_offer) => "news-draw",
        _ if !is_same_round => "news-begun",
        _ if declined(new).is_some()
            && (declined(new) != declined(old) || old.index() != new.index()) =>
        {
            declined(new)?
        }
        _ if old.stage == Stage::Waiting && has_changed => "news-joined",
        _ if old.game == new.game || new.game.to_act() != Some(you) => return None,
        _ if new.was_taken_back() => {
            (old.takeback_offer == Some(you)).then_some("news-taken-back")?
        }
        _ => last.filter(|&(by, _)| by == opponent).and(Some("news-moved"))?,
    })
}
