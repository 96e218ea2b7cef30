//! Two devices with several games, over a network that loses, repeats and delays what it carries.

mod clocks;
mod player;
mod server;

use std::collections::BTreeMap;

use gomoku_online::{
    Client, ClientEffect, Goal, Greeting, Reply, Request, Setup, SharedPolls, Snapshot, Stage,
    timeouts,
};
use gomoku_rules::{Opening, Player, Settings, Size, TimeControl, WinRule};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use self::player::ROUNDS;
use self::server::Server;
use crate::token;

/// Each device also asks for a Quick match.
const LINKS: u64 = 3;
const CLOCKS: [Option<TimeControl>; 4] = [
    None,
    Some(TimeControl { minutes: 5, increment_seconds: 3 }),
    Some(TimeControl { minutes: 10, increment_seconds: 10 }),
    Some(TimeControl { minutes: 1, increment_seconds: 60 }),
];

enum Happening {
    Arrives(u64, Request),
    /// A poll that the server holds until this time, unless news comes first.
    Held(u64, Request, u64),
    Answered(u64, Reply),
    Timer(u64),
    Thinks,
}

#[derive(Default)]
struct Device {
    clients: Vec<Client>,
    polls: SharedPolls,
}

struct World {
    rng: Pcg32,
    now: u64,
    /// By time and by turn, each with its device.
    agenda: BTreeMap<(u64, u64), (usize, Happening)>,
    last_id: u64,
    server: Server,
    devices: [Device; 2],
    /// How often each thing that the simulation is for has happened.
    counts: BTreeMap<&'static str, usize>,
}

impl World {
    fn new(seed: u64) -> Self {
        let (agenda, server, devices, counts) = Default::default();
        let mut world = Self {
            rng: Pcg32::seed_from_u64(seed),
            now: 0,
            agenda,
            last_id: 0,
            server,
            devices,
            counts,
        };
        for number in 0..LINKS {
            let rng = &mut world.rng;
            let opening = *Opening::ALL.choose(rng).unwrap();
            let days = rng.random_ratio(1, 3).then_some(1);
            let setup = Setup {
                settings: Settings::new(Size::new(9).unwrap(), WinRule::ExactFive, opening)
                    .unwrap(),
                clock: if days.is_some() { None } else { *CLOCKS.choose(rng).unwrap() },
                host: *Player::ALL.choose(rng).unwrap(),
            };
            world.add(0, number, Goal::Create(setup), days);
            world.add(1, 10 + number, Goal::Join(token(number).key().game()), None);
        }
        for who in 0..2 {
            world.add(who, 20 + who as u64, Goal::Queue, None);
            world.later(0, who, Happening::Thinks);
        }
        world
    }

    fn add(&mut self, who: usize, seat: u64, goal: Goal, days: Option<u8>) {
        let mut client = Client::new("a.org".parse().unwrap(), token(seat), goal);
        client.greet(Greeting { name: None, days });
        self.devices[who].clients.push(client);
    }

    fn later(&mut self, millis: u64, who: usize, happening: Happening) {
        self.last_id += 1;
        self.agenda.insert((self.now + millis, self.last_id), (who, happening));
    }

    /// A message arrives never, once or twice, and now and then very late.
    fn carry(&mut self, who: usize, message: impl Fn() -> Happening) {
        for _ in 0..*[0, 1, 1, 1, 1, 2].choose(&mut self.rng).unwrap() {
            let longest = *[50, 50, 50, 2_000, 40_000].choose(&mut self.rng).unwrap();
            let delay = self.rng.random_range(0..longest);
            self.later(delay, who, message());
        }
    }

    fn serve(&mut self, who: usize, id: u64, request: Request, held_until: Option<u64>) {
        let until = held_until.unwrap_or(self.now + timeouts::HOLD_MS);
        match self.server.serve(&request, held_until.is_none(), self.now < until, self.now) {
            Some((status, body)) => {
                let reply = Reply::Received { status, body };
                self.carry(who, || Happening::Answered(id, reply.clone()));
            }
            None => self.later(1_000, who, Happening::Held(id, request, until)),
        }
    }

    fn think(&mut self, who: usize) {
        let Self { rng, devices, counts, .. } = self;
        for client in devices[who].clients.iter_mut().filter(|client| !has_left(client)) {
            client.set_away(rng.random_ratio(1, 10));
            // A copy of a request for a seat may overtake the news of leaving, and deadlines see to that.
            let may_leave = matches!(client.goal(), Goal::Follow(_)) && client.is_unfinished();
            if may_leave && rng.random_ratio(1, 500) {
                *counts.entry("left").or_default() += 1;
                client.leave();
            } else if let Some(action) = player::next_action(client, rng) {
                client.act(action);
            }
        }
    }

    fn happen(&mut self, who: usize, happening: Happening) {
        let (Device { clients, polls }, now) = (&mut self.devices[who], self.now);
        match happening {
            Happening::Arrives(id, request) => return self.serve(who, id, request, None),
            Happening::Held(id, request, until) => {
                return self.serve(who, id, request, Some(until));
            }
            Happening::Answered(id, reply) => {
                let before = Vec::from_iter(clients.iter().map(version));
                polls.answered(&mut Vec::from_iter(&mut *clients), id, &reply, now);
                clients.iter_mut().for_each(|client| client.answered(id, &reply, now));
                self.check(who, &before);
            }
            Happening::Timer(id) => {
                polls.timer_done(id);
                clients.iter_mut().for_each(|client| client.timer_done(id));
            }
            Happening::Thinks => {
                if self.rng.random_ratio(1, 60) {
                    self.devices[who] = self.devices[who].restarted();
                }
                self.think(who);
                let pause = self.rng.random_range(0..4_000);
                self.later(pause, who, Happening::Thinks);
            }
        }
        self.carry_out_effects(who);
    }

    fn carry_out_effects(&mut self, who: usize) {
        let Device { clients, polls } = &mut self.devices[who];
        // The guest has no link until its game exists.
        let has_link = |client: &&mut Client| !matches!(client.goal(), Goal::Join(id) if !self.server.rooms.contains_key(&id));
        let mut clients = Vec::from_iter(clients.iter_mut().filter(has_link));
        let mut effects = polls.step(&mut clients, self.now, &mut self.last_id);
        effects.extend(
            clients.iter_mut().flat_map(|client| client.step(true, self.now, &mut self.last_id)),
        );
        for effect in effects {
            match effect {
                ClientEffect::Send { id, request } => {
                    *self.counts.entry("shared polls").or_default() +=
                        usize::from(request.url.ends_with("poll"));
                    let timeout =
                        Happening::Answered(id, Reply::Failed { cause: "timed out".into() });
                    self.later(request.timeout_ms.into(), who, timeout);
                    self.carry(who, || Happening::Arrives(id, request.clone()));
                }
                ClientEffect::Wait { id, millis } => {
                    self.later(millis.into(), who, Happening::Timer(id));
                }
                ClientEffect::Abort { .. } => {}
            }
        }
    }

    /// Fails if a client has gone back in time, or holds a position that the server never did.
    fn check(&mut self, who: usize, versions: &[Option<u32>]) {
        for (client, &before) in self.devices[who].clients.iter().zip(versions) {
            assert!(version(client) >= before);
            if version(client) == before {
                continue;
            }
            let seen = client.snapshot().unwrap();
            self.server.note_positions();
            assert_eq!(self.server.positions[&seen.id][&(seen.round, seen.index())], seen.game);
            for (what, has_happened) in
                [("taken back", seen.was_taken_back()), ("paused", seen.is_paused)]
            {
                *self.counts.entry(what).or_default() += usize::from(has_happened);
            }
        }
    }

    /// The server's word on each game, once they have all ended and every player knows it.
    fn results(&self) -> Option<Vec<Snapshot>> {
        let [hosts, guests] = self.devices.each_ref().map(|device| &device.clients);
        let result = |pair: [&Client; 2]| {
            let truth = self.server.rooms[&pair[0].snapshot()?.id].seen_by(None, self.now);
            let is_last = truth.round + 1 == ROUNDS || pair.into_iter().any(has_left);
            let is_final = truth.stage == Stage::CalledOff || truth.stage == Stage::Over && is_last;
            let knows = |client: &Client| match has_left(client) {
                true => client.is_gone(),
                false => client
                    .snapshot()
                    .is_some_and(|seen| (seen.stage, &seen.game) == (truth.stage, &truth.game)),
            };
            (is_final && pair.into_iter().all(knows)).then_some(truth)
        };
        hosts.iter().zip(guests).map(|pair| result(pair.into())).collect()
    }
}

impl Device {
    /// The app starts again from what it had saved.
    fn restarted(&self) -> Self {
        let restart = |old: &Client| {
            let seen = old.seen().cloned();
            let mut new = Client::new(old.server().clone(), old.token(), old.goal());
            new.greet(old.greeting().unwrap());
            new.resumed(seen, old.unconfirmed().collect())
        };
        Self { clients: self.clients.iter().map(restart).collect(), polls: SharedPolls::default() }
    }
}

fn version(client: &Client) -> Option<u32> {
    client.snapshot().map(|seen| seen.version)
}

fn has_left(client: &Client) -> bool {
    matches!(client.goal(), Goal::Leave(_))
}

#[test]
fn both_players_always_end_with_one_history_of_each_game_and_fair_clocks() {
    let mut counts = BTreeMap::new();
    for seed in 0..30 {
        let mut world = World { counts, ..World::new(seed) };
        let results = loop {
            let ((now, _), (who, happening)) = world.agenda.pop_first().unwrap();
            assert!(now < timeouts::UNTIMED_MOVE_MS, "seed {seed} is stuck");
            let is_thought = matches!(happening, Happening::Thinks);
            world.now = now;
            world.happen(who, happening);
            if let Some(results) = is_thought.then(|| world.results()).flatten() {
                break results;
            }
        };
        counts = world.counts;
        for timekeeper in world.server.timekeepers.values() {
            *counts.entry("increments taken back").or_default() += timekeeper.earned_takebacks;
            *counts.entry("untimed actions taken back").or_default() +=
                timekeeper.unearned_takebacks;
        }
        for game in
            results.iter().filter(|game| (game.stage, game.round) == (Stage::Over, ROUNDS - 1))
        {
            *counts
                .entry(if game.is_quick { "quick series" } else { "series by link" })
                .or_default() += 1;
        }
    }
    assert!(counts.len() == 8 && counts.values().all(|&count| count >= 10), "{counts:?}");
}
