//! Decides when to poll the server, and applies its replies to the online games.

use gomoku_online::{Goal, Reply, Stage};
use gomoku_rules::Game;

use super::game::OnlineGame;
use super::state::OnlineGames;
use crate::api::{Effect, Event};
use crate::game::Now;
use crate::page::Page;
use crate::runtime::{Context, Sight};
use crate::stores::library::Library;

/// How long a phone keeps polling after the app goes into the background, and how long a hidden
/// browser tab keeps its place in the Quick match queue.
pub(super) const LISTEN_OUT_OF_SIGHT_MS: u64 = 10 * 60_000;
/// A player who is away from the app for longer than this is removed from the Quick match queue.
const QUEUE_AWAY_MS: u64 = 60_000;
/// How long the app keeps trying to tell the server that the player has left a game. It tries for
/// at most `MAX_PENDING_LEAVES` games at once.
const LEAVING_MS: u64 = 10 * 60_000;
const MAX_PENDING_LEAVES: usize = 8;

impl OnlineGames {
    pub(crate) fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.age_news(event, cx);
        match event {
            Event::Launch { secret, .. } => self.secret.clone_from(secret),
            Event::Foreground { .. } => self.start_over(cx),
            Event::Refresh => {
                self.is_refreshing = true;
                self.start_over(cx);
            }
            Event::Fetched { id, status, body } => {
                self.fetched(*id, Reply::Received { status: *status, body: body.clone() }, cx);
            }
            Event::FetchFailed { id, cause } => {
                self.fetched(*id, Reply::Failed { cause: cause.clone() }, cx);
            }
            Event::TimerDone { id } => {
                self.polls.timer_done(*id);
                for game in self.all_games() {
                    game.client.timer_done(*id);
                }
            }
            _ => {}
        }
    }

    pub(crate) fn reconcile(&mut self, library: &mut Library, cx: &mut Context) {
        self.tidy(cx);
        self.archive_games(library, cx.now);
    }

    /// Starts the requests and polls that the games need now, and cancels those no longer needed.
    pub(crate) fn schedule_requests(&mut self, cx: &mut Context) {
        if self.is_refreshing && self.has_heard_all(cx) {
            self.is_refreshing = false;
        }
        let mut listening = Vec::new();
        for index in 0..self.games.len() {
            let game = &self.games[index];
            let is_away = !self.is_open(game, cx) || cx.sight != Sight::InView;
            listening.push(self.listens_to(game, cx));
            self.games[index].client.set_away(is_away);
        }

        let mut polled = Vec::new();
        for (game, &is_listening) in self.games.iter_mut().zip(&listening) {
            if is_listening {
                polled.push(&mut game.client);
            }
        }
        let mut effects = self.polls.step(&mut polled, cx.now.ms, cx.ids());

        // A failed request to leave a game is retried only on the home page and the online pages,
        // where it can't disturb an offline game.
        let is_about_online_play = matches!(
            cx.page(),
            Page::Home | Page::OnlineGame | Page::OnlineList | Page::OnlineOptions
        );
        let may_retry = cx.sight == Sight::InView && is_about_online_play;
        for game in &mut self.pending_leaves {
            effects.extend(game.client.step(may_retry, cx.now.ms, cx.ids()));
        }
        for (game, is_listening) in self.games.iter_mut().zip(listening) {
            if !game.awaits_save() {
                effects.extend(game.client.step(is_listening, cx.now.ms, cx.ids()));
            }
        }
        cx.effects.extend(effects.into_iter().map(Effect::from));
    }

    /// Whether every polled game is up to date, has stopped, or is failing to reach its server.
    fn has_heard_all(&self, cx: &Context) -> bool {
        let mut games = self.games.iter().filter(|game| self.listens_to(game, cx));
        games.all(|OnlineGame { client, .. }| {
            let is_up_to_date = client.is_connected() && client.unconfirmed().next().is_none();
            is_up_to_date || client.has_stopped() || client.trouble().is_some()
        })
    }

    fn listens_to(&self, game: &OnlineGame, cx: &Context) -> bool {
        let is_over_for_good = game
            .seen()
            .is_some_and(|seen| seen.stage == Stage::CalledOff && !seen.is_between_games());
        if is_over_for_good {
            return false;
        }
        let has_just_left = |since_ms| cx.now.ms < since_ms + LISTEN_OUT_OF_SIGHT_MS;
        match cx.sight {
            Sight::InView => self.is_open(game, cx) || self.is_worth_a_poll(game, cx),
            Sight::HiddenTab { since_ms } => {
                let keeps_place = game.client.goal() == Goal::Queue && has_just_left(since_ms);
                keeps_place || self.is_worth_a_poll(game, cx)
            }
            // A Quick match search is never listed, so it is not polled in the background. That
            // keeps an opponent from being paired with a player who can't be notified.
            Sight::Away { since_ms } => {
                let is_playing = game.client.is_unfinished() && has_just_left(since_ms);
                game.is_listed(cx.now.ms) && (self.is_refreshing || is_playing)
            }
        }
    }

    /// Whether to poll a game: it must be listed. One that ended long ago is polled for a rematch
    /// offer only while it is open, the home page is showing, or another game is unfinished.
    fn is_worth_a_poll(&self, game: &OnlineGame, cx: &Context) -> bool {
        game.is_listed(cx.now.ms)
            && (!game.ended_long_ago(cx.now.ms)
                || self.is_open(game, cx)
                || cx.is_showing(Page::Home)
                || self.games.iter().any(|other| other.client.is_unfinished()))
    }

    /// Restarts all requests, since those sent before the app was suspended may never be answered.
    /// Also leaves the Quick match queue if the player was away for too long.
    fn start_over(&mut self, cx: &mut Context) {
        let unheard_since_ms = match cx.sight {
            Sight::InView => cx.now.ms,
            Sight::HiddenTab { since_ms } => since_ms + LISTEN_OUT_OF_SIGHT_MS,
            Sight::Away { since_ms } => since_ms,
        };
        if cx.now.ms.saturating_sub(unheard_since_ms).max(cx.elapsed_ms) > QUEUE_AWAY_MS {
            self.leave_queue(cx);
        }
        let mut effects = self.polls.start_over();
        effects.extend(self.all_games().flat_map(|game| game.client.start_over()));
        cx.effects.extend(effects.into_iter().map(Effect::from));
    }

    /// Saves finished games to the library. Drops each game that the player has left, once it is
    /// saved and the request to leave has been confirmed or abandoned.
    fn archive_games(&mut self, library: &mut Library, now: Now) {
        for game in &mut self.games {
            game.archive(library, now);
        }
        let excess = self.pending_leaves.len().saturating_sub(MAX_PENDING_LEAVES);
        for (index, OnlineGame { client, since_ms, .. }) in
            self.pending_leaves.iter_mut().enumerate()
        {
            if index < excess || (client.trouble().is_some() && now.ms > *since_ms + LEAVING_MS) {
                client.give_up();
            }
        }
        self.pending_leaves.retain_mut(|game| game.archive(library, now) || !game.client.is_gone());
    }

    fn fetched(&mut self, id: u64, reply: Reply, cx: &mut Context) {
        let old_standings = Vec::from_iter(self.games.iter().map(Standing::of));
        let old_snapshots = Vec::from_iter(self.games.iter().map(|game| game.seen().cloned()));
        let old_board = self.open_board();

        let mut clients = Vec::from_iter(self.games.iter_mut().map(|game| &mut game.client));
        self.polls.answered(&mut clients, id, &reply, cx.now.ms);
        for game in self.all_games() {
            game.client.answered(id, &reply, cx.now.ms);
        }

        if cx.is_showing(Page::OnlineGame) && self.open_board() != old_board {
            cx.feedback.pending = None;
            cx.feedback.refusal = None;
        }
        let mut has_changed = !self.pending_leaves.is_empty();
        for (index, old_standing) in old_standings.into_iter().enumerate() {
            if Standing::of(&self.games[index]) != old_standing {
                has_changed = true;
                self.tell(index, old_snapshots[index].as_ref(), cx);
            }
        }
        // Most polls bring nothing new, and saving after each would wear the disk.
        if !has_changed {
            cx.should_save = false;
        }
    }

    fn open_board(&self) -> Option<Game> {
        Some(self.open_game()?.series(0)?.game)
    }
}

/// Enough of a game's state to tell whether a reply has changed anything that is saved.
#[derive(PartialEq)]
struct Standing {
    goal: Goal,
    version: Option<u32>,
    is_gone: bool,
    unconfirmed: usize,
}

impl Standing {
    fn of(game: &OnlineGame) -> Self {
        Self {
            goal: game.client.goal(),
            version: game.seen().map(|seen| seen.version),
            is_gone: game.client.is_gone(),
            unconfirmed: game.client.unconfirmed().count(),
        }
    }
}
