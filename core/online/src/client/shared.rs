//! One poll for all of a device's games on a server.

use super::lane::{Lane, Sent};
use super::message::Meaning;
use super::requests::held;
use super::{Client, Goal, Order, Reply, SHORTEST_HOLD_MS, Trouble};
use crate::{Digest, Interest, Poll, Server, Wire};

/// Listens for the clients that have seats on one server, as soon as they are two or more.
#[derive(Clone, Debug, Default)]
pub struct SharedPolls(Vec<Group>);

#[derive(Clone, Debug)]
struct Group {
    server: Server,
    lane: Lane,
    /// What its poll asks, with the version that each client had then.
    asked: Vec<(Interest, Option<u32>)>,
}

impl Client {
    /// Its part of a shared poll, if it can have one.
    fn interest(&self) -> Option<Interest> {
        let (Goal::Follow(id), (seen, _)) = (self.goal, self.seen()?) else { return None };
        self.poll()
            .filter(|_| seen.you.is_some() && !seen.is_from_old_server() && !self.is_gone)?;
        Some(Interest {
            id,
            token: self.token,
            after: self.known_version(),
            is_away: self.says_away(),
        })
    }
}

impl SharedPolls {
    /// What to do now for the clients that are listening. Call it before their own
    /// [`step`](Client::step), which then leaves the polling to this.
    pub fn step(
        &mut self,
        clients: &mut [&mut Client],
        now_ms: u64,
        last_id: &mut u64,
    ) -> Vec<Order> {
        for client in clients.iter_mut() {
            client.is_shared = false;
            if !self.0.iter().any(|group| group.server == client.server) {
                let server = client.server.clone();
                self.0.push(Group { server, lane: Lane::default(), asked: Vec::new() });
            }
        }
        let orders = self.0.iter_mut().flat_map(|group| group.step(clients, now_ms, last_id));
        let orders = orders.flatten().collect();
        self.0.retain(|group| !group.asked.is_empty());
        orders
    }

    /// Takes a reply. One that is no longer awaited is dropped.
    pub fn answered(&mut self, clients: &mut [&mut Client], id: u64, reply: &Reply, now_ms: u64) {
        for group in &mut self.0 {
            if let Some(sent) = group.lane.take(id) {
                group.answered(clients, sent, reply, now_ms);
            }
        }
    }

    /// Takes the end of a wait that it ordered.
    pub fn timer_done(&mut self, id: u64) {
        self.0.iter_mut().for_each(|group| group.lane.wake(id));
    }

    /// Gives up on what is out, so that the next step asks afresh.
    pub fn start_over(&mut self) -> Vec<Order> {
        self.0.drain(..).filter_map(|mut group| group.lane.abort()).collect()
    }
}

impl Group {
    fn step(
        &mut self,
        clients: &mut [&mut Client],
        now_ms: u64,
        last_id: &mut u64,
    ) -> [Option<Order>; 2] {
        let members = clients.iter_mut().filter(|client| client.server == self.server);
        let members = members.filter_map(|client| Some((client.interest()?, client)));
        let mut members = Vec::from_iter(members.take(Poll::MAX_GAMES));
        if members.len() < 2 {
            members.clear();
        }
        members.iter_mut().for_each(|(_, client)| client.is_shared = true);
        let asked = Vec::from_iter(members.iter().map(|(it, client)| (*it, client.version())));
        let request = members.first().map(|(_, client)| {
            let poll = Poll { games: asked.iter().map(|&(interest, _)| interest).collect() };
            let request = client.request("POST", "poll", Some(poll.to_json()));
            if poll.games.iter().all(|it| it.after.is_some()) { held(request) } else { request }
        });
        // A new version needs no new poll: the server ends the old one by itself.
        let subject = |(it, _): &(Interest, _)| (it.id, it.is_away);
        let is_stale = !asked.iter().map(subject).eq(self.asked.iter().map(subject));
        let abort = is_stale.then(|| self.lane.abort()).flatten();
        let order = self.lane.step(request, || {
            *last_id += 1;
            Sent { id: *last_id, at_ms: now_ms, version: None }
        });
        if is_stale || order.is_some() {
            self.asked = asked;
        }
        [abort, order]
    }

    fn answered(&mut self, clients: &mut [&mut Client], sent: Sent, reply: &Reply, now_ms: u64) {
        let digest = match reply {
            Ok((200, body)) => Digest::from_json(body).map_err(|_| Trouble::Strange(200)),
            _ => Err(match Meaning::from(reply.clone()) {
                Meaning::Trouble(trouble) => trouble,
                _ => Trouble::Strange(reply.as_ref().map_or(0, |&(status, _)| status)),
            }),
        };
        for &(Interest { id, token, .. }, version) in &self.asked {
            let Some(client) = clients.iter_mut().find(|it| it.token == token) else { continue };
            (client.is_in_touch, client.trouble) = (digest.is_ok(), digest.as_ref().err().cloned());
            match (&digest, &mut client.seen) {
                (Ok(Digest { games, gone }), _) => {
                    client.is_gone |= gone.contains(&id);
                    if let Some(game) = games.iter().find(|game| game.id == id) {
                        client.adopt(game.clone(), version, now_ms);
                    }
                }
                // An older server has taken its place. The client's own poll will find that out.
                (Err(Trouble::Strange(404)), Some((seen, _))) => seen.revision = 1,
                _ => {}
            }
        }
        let is_hasty =
            digest == Ok(Digest::default()) && now_ms < sent.at_ms.saturating_add(SHORTEST_HOLD_MS);
        self.lane.note(digest.is_ok() && !is_hasty);
    }
}
