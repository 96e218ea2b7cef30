//! The server: when it is listened to, and what its answers change.

use gomoku_online::{Client, Goal, Reply, Stage};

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
/// How long after a result an offer of a rematch is listened for on any page.
pub(super) const AFTER_RESULT_MS: u64 = 5 * 60_000;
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
        let is_about_online_play = matches!(
            cx.page(),
            Page::Home | Page::OnlineGame | Page::OnlineList | Page::OnlineOptions
        );
        let may_retry = cx.sight == Sight::InView && is_about_online_play;
        let mut listens = Vec::new();
        for index in 0..self.games.len() {
            let game = &self.games[index];
            let (is_open, is_listening) = (self.is_open(game, cx), self.listens_to(game, cx));
            listens.push(is_listening);
            self.games[index].client.set_away(!is_open || cx.sight != Sight::InView);
        }
        let heard = self.games.iter_mut().zip(&listens).filter(|(_, listens)| **listens);
        let mut heard = Vec::from_iter(heard.map(|(game, _)| &mut game.client));
        let is_settled = |client: &&mut Client| {
            let has_heard = client.is_connected() && client.unconfirmed().next().is_none();
            has_heard || client.has_stopped() || client.trouble().is_some()
        };
        if self.is_refreshing && heard.iter().all(is_settled) {
            self.is_refreshing = false;
            return self.schedule_requests(cx);
        }
        let mut orders = self.polls.step(&mut heard, cx.now.ms, cx.ids());
        let games = self.games.iter_mut().zip(listens).filter(|(game, _)| !game.awaits_save());
        let leaves = self.pending_leaves.iter_mut().map(|game| (game, may_retry));
        for (game, is_listening) in leaves.chain(games) {
            orders.extend(game.client.step(is_listening, cx.now.ms, cx.ids()));
        }
        cx.effects.extend(orders.into_iter().map(Effect::from));
    }

    /// Long finished games are listened to, for a rematch, only where that costs an offline game nothing.
    fn listens_to(&self, game: &OnlineGame, cx: &Context) -> bool {
        let (is_open, is_listed) = (self.is_open(game, cx), game.is_listed(cx.now.ms));
        let is_recent =
            game.result_seen_ms().is_none_or(|at_ms| cx.now.ms < at_ms + AFTER_RESULT_MS);
        let is_playing = |game: &OnlineGame| game.client.is_unfinished();
        let is_wanted = is_listed
            && (is_open
                || cx.is_showing(Page::Home)
                || is_recent
                || self.games.iter().any(is_playing));
        let lingers = |since_ms| cx.now.ms < since_ms + LISTEN_OUT_OF_SIGHT_MS;
        let has_news = game
            .seen()
            .is_none_or(|seen| seen.stage != Stage::CalledOff || seen.is_between_games());
        has_news
            && match cx.sight {
                Sight::InView => is_wanted || is_open,
                Sight::HiddenTab { since_ms } => {
                    is_wanted || game.client.goal() == Goal::Queue && lingers(since_ms)
                }
                // A place in the queue is not listed, so nobody is paired with a player who can't be told.
                Sight::Away { since_ms } => {
                    is_listed && (self.is_refreshing || is_playing(game) && lingers(since_ms))
                }
            }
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
        let mut orders = self.polls.start_over();
        orders.extend(self.all_games().flat_map(|game| game.client.start_over()));
        cx.effects.extend(orders.into_iter().map(Effect::from));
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
        let facts = |OnlineGame { client, .. }: &OnlineGame| {
            let version = client.snapshot().map(|seen| seen.version);
            (client.goal(), version, client.is_gone(), client.unconfirmed().count())
        };
        let before = Vec::from_iter(self.games.iter().map(|it| (facts(it), it.seen().cloned())));
        let board = |online: &Self| Some(online.open_game()?.series(0)?.game);
        let old_board = board(self);
        let mut clients = Vec::from_iter(self.games.iter_mut().map(|game| &mut game.client));
        self.polls.answered(&mut clients, id, &reply, cx.now.ms);
        self.all_games().for_each(|game| game.client.answered(id, &reply, cx.now.ms));
        if cx.is_showing(Page::OnlineGame) && board(self) != old_board {
            cx.feedback.pending = None;
            cx.feedback.refusal = None;
        }
        let mut has_changed = !self.pending_leaves.is_empty();
        for (index, (old_facts, old)) in before.into_iter().enumerate() {
            let game = &mut self.games[index];
            if facts(game) != old_facts {
                has_changed = true;
                self.tell(index, old.as_ref(), cx);
            }
        }
        cx.should_save &= has_changed;
    }
}
