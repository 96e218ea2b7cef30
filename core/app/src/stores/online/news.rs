//! Telling the player what has happened in a game, wherever they are.

use gomoku_online::{Offer, Snapshot, Stage};
use gomoku_rules::{Action, Outcome, Player};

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
            Event::Foreground { .. } => {
                if let Some(news) = &mut self.news {
                    news.since_ms = cx.now.ms;
                }
            }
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
        let seat = game.client.token();
        // A game that is in view shows for itself what has happened.
        let key = match old {
            Some(old) if !self.is_in_view(game, cx) => what_happened(old, new),
            _ => None,
        };
        let is_open = self.is_open(game, cx);
        if is_open && old.map(|old| old.stage) != Some(new.stage) {
            dismiss_questions(cx);
        }
        if key.is_some() || (is_open && cx.is_showing(Page::OnlineGame)) {
            sound(old, new, key.is_some(), cx);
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

/// Closes the questions that were about an earlier stage of the game.
fn dismiss_questions(cx: &mut Context) {
    for key in ["ask-cancel-link", "ask-call-off", "ask-resign", "ask-accept-draw"] {
        cx.dialogs.dismiss(key);
    }
}

/// Clicks for news and for a stone that has arrived, and vibrates as a game begins or ends.
fn sound(old: Option<&Snapshot>, new: &Snapshot, is_news: bool, cx: &mut Context) {
    let old_stage = old.map(|old| old.stage);
    let has_begun = new.stage == Stage::Starting && old_stage != Some(Stage::Starting);
    let has_ended = old_stage.is_some_and(Stage::is_live) && !new.stage.is_live();
    let has_more_stones =
        old.is_some_and(|old| old.game.board().stone_count() < new.game.board().stone_count());
    // The player's own stone has clicked already, unless it ended the game.
    let is_own_stone = new.game.history().last().map(|&(by, _)| by) == new.you;
    if is_news || has_begun || (has_more_stones && (has_ended || !is_own_stone)) {
        cx.click();
    }
    if has_begun || has_ended {
        cx.vibrate(Haptic::GameOver);
    }
}

/// The key of the text for an offer of the player's, if the last thing to happen is that it was declined.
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

/// The key of the text for the chief thing that the opponent, or the time, has done.
fn what_happened(old: &Snapshot, new: &Snapshot) -> Option<&'static str> {
    let (Some(_), Some(you)) = (old.you, new.you) else { return None };
    let is_new_round = old.round != new.round;
    let is_new_stage = old.stage != new.stage || is_new_round;
    if is_new_stage && new.stage == Stage::Over {
        return result(new, you);
    }
    if is_new_stage && new.stage == Stage::CalledOff {
        return Some("news-called-off");
    }

    let is_offered = |old_offer, new_offer| {
        new_offer == Some(you.other()) && (old_offer != new_offer || is_new_round)
    };
    if is_offered(old.rematch_offer, new.rematch_offer) {
        return Some("news-rematch");
    }
    if is_offered(old.takeback_offer, new.takeback_offer) {
        return Some("news-takeback");
    }
    if is_offered(old.draw_offer, new.draw_offer) {
        return Some("news-draw");
    }
    if is_new_round {
        return Some("news-begun");
    }
    if declined(new).is_some() && (declined(new) != declined(old) || old.index() != new.index()) {
        return declined(new);
    }
    if is_new_stage && old.stage == Stage::Waiting {
        return Some("news-joined");
    }

    // What is left is news only if it has given the player the move.
    if old.game == new.game || new.game.to_act() != Some(you) {
        return None;
    }
    if new.was_taken_back() {
        return (old.takeback_offer == Some(you)).then_some("news-taken-back");
    }
    let &(last_mover, _) = new.game.history().last()?;
    (last_mover != you).then_some("news-moved")
}

fn result(seen: &Snapshot, you: Player) -> Option<&'static str> {
    let &(_, last) = seen.game.history().last()?;
    Some(match seen.game.outcome().and_then(Outcome::winner) {
        _ if last == Action::Resign(you.other()) => "news-resigned",
        None => "news-drawn",
        Some(winner) if winner == you => "news-won",
        Some(_) => "news-lost",
    })
}
