//! The server: when it is listened to, and what its answers change.

use gomoku_online::{Goal, Reply, Stage};
use gomoku_rules::Game;

use super::game::OnlineGame;
use super::state::OnlineGames;
use crate::api::{Effect, Event};
use crate::game::Now;
use crate::page::Page;
use crate::runtime::{Context, Sight};
use crate::stores::library::Library;

/// How long a phone that is out of sight listens on, and a hidden tab keeps its place in the queue.
pub(super) const LISTEN_OUT_OF_SIGHT_MS: u64 = 10 * 60_000;
/// A player who has been gone for longer must ask again for a Quick match.
const QUEUE_AWAY_MS: u64 = 60_000;
/// How long, and for how many games, the app goes on trying to say that it has left.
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

    /// Keeps requests out exactly while something waits for them.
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

        // Saying that the player has left is tried again only where it can't disturb an offline game.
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

    /// Whether every game that is listened to is up to date, or can't be just now.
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
            // A place in the queue is not listed, so nobody is paired with a player who can't be told.
            Sight::Away { since_ms } => {
                let is_playing = game.client.is_unfinished() && has_just_left(since_ms);
                game.is_listed(cx.now.ms) && (self.is_refreshing || is_playing)
            }
        }
    }

    /// A game that ended long ago may still get an offer of a rematch. That is listened for only
    /// where the player would see it, or while another game needs the network anyway.
    fn is_worth_a_poll(&self, game: &OnlineGame, cx: &Context) -> bool {
        game.is_listed(cx.now.ms)
            && (!game.ended_long_ago(cx.now.ms)
                || self.is_open(game, cx)
                || cx.is_showing(Page::Home)
                || self.games.iter().any(|other| other.client.is_unfinished()))
    }

    /// What was sent before the app slept may never be answered.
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

    /// A game that was left is forgotten once the server has heard, and the library has it.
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
