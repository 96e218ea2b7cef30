//! One poll for all of a device's games on a server.

use super::slot::{RequestSlot, Sent};
use super::{Client, ClientEffect, Goal, Reply, Request};
use crate::{Poll, PollAnswer, PolledGame, Server, Wire};

/// Replaces separate polls with one request when two or more clients play on the same server.
#[derive(Clone, Debug, Default)]
pub struct SharedPolls {
    groups: Vec<Group>,
}

/// The shared poll of one server.
#[derive(Clone, Debug)]
struct Group {
    server: Server,
    slot: RequestSlot,
    /// The games that the last poll asked about.
    members: Vec<Member>,
}

#[derive(Clone, Copy, Debug)]
struct Member {
    game: PolledGame,
    /// The version that the game's client had when the poll was sent.
    version: Option<u32>,
}

impl SharedPolls {
    /// Returns the shared polls and timers to start or abort now for `clients`, which must be
    /// listening. Call it before each client's [`step`](Client::step), so that a client that shares
    /// a poll does not send its own.
    pub fn step(
        &mut self,
        clients: &mut [&mut Client],
        now_ms: u64,
        last_id: &mut u64,
    ) -> Vec<ClientEffect> {
        for client in clients.iter_mut() {
            client.uses_shared_poll = false;
            if !self.groups.iter().any(|group| group.server == client.server) {
                self.groups.push(Group::new(client.server.clone()));
            }
        }
        let mut effects = Vec::new();
        for group in &mut self.groups {
            effects.extend(group.step(clients, now_ms, last_id));
        }
        self.groups.retain(|group| !group.members.is_empty());
        effects
    }

    /// Handles the reply to request `id`. A reply to a request that was aborted is ignored.
    pub fn answered(&mut self, clients: &mut [&mut Client], id: u64, reply: &Reply, now_ms: u64) {
        for group in &mut self.groups {
            if let Some(sent) = group.slot.take(id) {
                group.answered(clients, sent, reply, now_ms);
            }
        }
    }

    /// Reports that the timer of a [`ClientEffect::Wait`] has expired.
    pub fn timer_done(&mut self, id: u64) {
        for group in &mut self.groups {
            group.slot.timer_done(id);
        }
    }

    /// Aborts the polls in flight, so that the next step sends them afresh.
    pub fn start_over(&mut self) -> Vec<ClientEffect> {
        let mut effects = Vec::new();
        for mut group in self.groups.drain(..) {
            effects.extend(group.slot.abort());
        }
        effects
    }
}

impl Group {
    fn new(server: Server) -> Self {
        Self { server, slot: RequestSlot::default(), members: Vec::new() }
    }

    fn step(
        &mut self,
        clients: &mut [&mut Client],
        now_ms: u64,
        last_id: &mut u64,
    ) -> Vec<ClientEffect> {
        let mut effects = Vec::new();
        let members = self.enrol(clients);
        if !asks_the_same(&members, &self.members) {
            effects.extend(self.slot.abort());
            self.members.clone_from(&members);
        }
        if let Some(effect) = self.slot.step(self.request(&members), None, now_ms, last_id) {
            effects.push(effect);
            self.members = members;
        }
        effects
    }

    /// Chooses the clients that share this poll, and tells them to send none of their own.
    fn enrol(&self, clients: &mut [&mut Client]) -> Vec<Member> {
        let mut members = Vec::new();
        let mut sharing_clients = Vec::new();
        for client in clients {
            if client.server == self.server
                && members.len() < Poll::MAX_GAMES
                && let Some(game) = client.polled_game()
            {
                members.push(Member { game, version: client.version() });
                sharing_clients.push(client);
            }
        }
        if members.len() < 2 {
            return Vec::new();
        }
        for client in sharing_clients {
            client.uses_shared_poll = true;
        }
        members
    }

    fn request(&self, members: &[Member]) -> Option<Request> {
        // Each game has its own token in the body, so any of them will do for the header.
        let token = members.first()?.game.token;
        let poll = Poll { games: members.iter().map(|member| member.game).collect() };
        let mut request = Request::new(&self.server, token, "POST", "poll");
        request.body = Some(poll.to_json());
        let server_will_wait = poll.games.iter().all(|game| game.after.is_some());
        Some(if server_will_wait { request.long_poll() } else { request })
    }

    fn answered(&mut self, clients: &mut [&mut Client], sent: Sent, reply: &Reply, now_ms: u64) {
        let result = reply.poll_answer();
        for member in &self.members {
            let token = member.game.token;
            let Some(client) = clients.iter_mut().find(|client| client.token == token) else {
                continue;
            };
            match &result {
                Ok(answer) => client.shared_poll_answered(member, answer, now_ms),
                Err(trouble) => client.set_trouble(Some(trouble.clone())),
            }
        }
        match result {
            Ok(answer) if answer.is_empty() && sent.was_answered_early(now_ms) => {
                self.slot.note_failure();
            }
            Ok(_) => self.slot.note_success(),
            Err(_) => self.slot.note_failure(),
        }
    }
}

/// Whether two polls list the same games with the same `is_away` flags. Versions are not compared,
/// because the server answers the old poll anyway when a game changes.
fn asks_the_same(new: &[Member], old: &[Member]) -> bool {
    if new.len() != old.len() {
        return false;
    }
    std::iter::zip(new, old)
        .all(|(new, old)| new.game.id == old.game.id && new.game.is_away == old.game.is_away)
}

impl Client {
    /// This client's entry in a shared poll. `None` unless it has a seat in a game that can still
    /// change.
    fn polled_game(&self) -> Option<PolledGame> {
        let Goal::Follow(id) = self.goal else { return None };
        let has_seat = self.snapshot()?.you.is_some();
        if !has_seat || !self.expects_news() {
            return None;
        }
        Some(PolledGame {
            id,
            token: self.token,
            after: self.version_to_wait_after(),
            is_away: self.reports_away(),
        })
    }

    fn shared_poll_answered(&mut self, member: &Member, answer: &PollAnswer, now_ms: u64) {
        let id = member.game.id;
        self.set_trouble(None);
        if answer.gone.contains(&id) {
            self.is_gone = true;
        }
        // Don't mark a client that is leaving as outdated: that would stop its request to leave.
        if answer.too_new.contains(&id) && !matches!(self.goal, Goal::Leave(_)) {
            self.is_outdated = true;
        }
        if let Some(snapshot) = answer.games.iter().find(|snapshot| snapshot.id == id) {
            self.adopt(snapshot.clone(), member.version, now_ms);
        }
    }
}
