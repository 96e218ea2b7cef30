//! What the games need of a phone while the app is out of sight.

use gomoku_online::{Goal, Stage};

use super::game::OnlineGame;
use super::network::LISTEN_OUT_OF_SIGHT_MS;
use super::state::OnlineGames;
use crate::api::BackgroundRefresh;
use crate::runtime::{Context, SaveState, Sight};
use crate::saves::SmallFile;
use crate::texts::text;

impl OnlineGames {
    pub(crate) fn refresh(&self, cx: &Context) -> Option<BackgroundRefresh> {
        let is_loaded = cx.files.is_loaded();
        let is_busy = if is_loaded {
            let is_saving = matches!(cx.files.save_state(SmallFile::Online), SaveState::Saving);
            self.is_refreshing || is_saving && cx.sight != Sight::InView
        } else {
            cx.files.is_reading()
        };
        if is_loaded && !is_busy && !self.games.iter().any(|game| may_have_news(game, cx.now.ms)) {
            return None;
        }
        let has_just_left = match cx.sight {
            Sight::Away { since_ms } => cx.now.ms < since_ms + LISTEN_OUT_OF_SIGHT_MS,
            Sight::InView | Sight::HiddenTab { .. } => false,
        };
        let has_seat = |game: &OnlineGame| game.seen().is_some_and(|seen| seen.you.is_some());
        Some(BackgroundRefresh {
            name: text("title-online-games").say(),
            // The system's question covers the board, so it must not cost the player time.
            asks_leave: self.games.iter().any(has_seat) && !self.games.iter().any(is_urgent),
            is_busy,
            is_listening: has_just_left && self.games.iter().any(expects_news_soon),
        })
    }
}

fn may_have_news(game: &OnlineGame, now_ms: u64) -> bool {
    game.is_listed(now_ms) && (game.is_slow() || !game.ended_long_ago(now_ms))
}

fn is_urgent(game: &OnlineGame) -> bool {
    game.is_on_the_clock() || game.client.goal() == Goal::Queue
}

/// To spare the battery, a slow game counts only while its link is out or a move is unsent.
fn expects_news_soon(game: &OnlineGame) -> bool {
    let is_link_out = game.seen().is_none_or(|seen| seen.stage == Stage::Waiting);
    let is_sending = game.client.unconfirmed().next().is_some();
    game.is_active()
        && game.client.is_unfinished()
        && (!game.is_slow() || is_link_out || is_sending)
}
