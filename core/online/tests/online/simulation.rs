//! Two clients and a room, over a network that loses, repeats and delays what it carries.

use std::collections::BTreeMap;

use gomoku_online::{
    Act, Client, Deed, Goal, Order, Problem, Reply, Request, Room, Setup, Stage, Wire, patience,
};
use gomoku_rules::{Action, Game, Opening, Player, Point, Settings, Size, Turn, WinRule};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::token;

const ROUNDS: u32 = 2;

enum Happening {
    Arrives(u64, Request),
    /// A poll that the server has held until this time, unless news comes first.
    Held(u64, u32, u64),
    Answered(u64, Reply),
    Timer(u64),
    Thinks,
}

struct World {
    rng: Pcg32,
    now: u64,
    /// By time and by turn, each with its client.
    agenda: BTreeMap<(u64, u64), (usize, Happening)>,
    last_id: u64,
    room: Option<Room>,
    clients: [Client; 2],
    /// The longest history of each round that the server, or any client, has held.
    histories: BTreeMap<u32, Game>,
}

impl World {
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

    fn answer(&mut self, who: usize, id: u64, result: Result<(), Problem>) {
        let reply = match result.and(self.room.as_ref().ok_or(Problem::NoGame)) {
            Ok(room) => (200, room.seen_by(Some(token(who as u64).key()), self.now).to_json()),
            Err(problem) => (problem.status_and_code().0, problem.to_json()),
        };
        self.carry(who, || Happening::Answered(id, Ok(reply.clone())));
    }

    fn serve(&mut self, who: usize, id: u64, request: &Request) {
        let (key, now, body) = (token(who as u64).key(), self.now, request.body.as_deref());
        let result = match (request.url.rsplit('/').next().unwrap(), &mut self.room) {
            ("games", room) => {
                room.get_or_insert(Room::open(key, Setup::from_json(body.unwrap()).unwrap(), now));
                Ok(())
            }
            (_, None) => Err(Problem::NoGame),
            ("join", Some(room)) => room.join(key, now),
            ("actions", Some(room)) => room.act(key, Act::from_json(body.unwrap()).unwrap(), now),
            (poll, _) => {
                let after = poll.split_once('=').map_or(0, |(_, after)| after.parse().unwrap());
                return self.later(0, who, Happening::Held(id, after, now + patience::HOLD_MS));
            }
        };
        self.answer(who, id, result);
    }

    fn think(&mut self, who: usize) {
        let (rng, client) = (&mut self.rng, &mut self.clients[who]);
        let Some(((seen, _), game)) = client.seen().zip(client.expected_game()) else { return };
        let Some(you) = seen.you else { return client.join() };
        let deed = match (seen.stage, game.turn(), rng.random_range(0..150)) {
            (Stage::Over, ..) if seen.round + 1 < ROUNDS => Deed::Rematch,
            (stage, ..) if !stage.is_live() => return,
            (.., 0) => Deed::Resign,
            (.., 1..=3) => Deed::OfferDraw,
            (.., 4..=20) if seen.draw_offer == Some(you.other()) => Deed::AcceptDraw,
            (.., 21..=60) if seen.draw_offer == Some(you.other()) => Deed::DeclineDraw,
            (_, Some(Turn::Choose { player, choices }), _) if player == you => {
                Deed::Move(Action::Choose(*choices.choose(rng).unwrap()))
            }
            (_, Some(Turn::Place { player, .. }), _) if player == you => {
                let row = if you == Player::First { 0 } else { 8 };
                let in_row = (0..9).map(|column| Point::new(column, row));
                let mut points = in_row.chain(game.board().size().points()).map(Action::Place);
                Deed::Move(points.find(|&action| game.check(action).is_ok()).unwrap())
            }
            _ => return,
        };
        client.act(deed);
    }

    fn happen(&mut self, who: usize, happening: Happening) {
        self.room.iter_mut().for_each(|room| room.settle(self.now));
        match happening {
            Happening::Arrives(id, request) => self.serve(who, id, &request),
            Happening::Held(id, after, until) => {
                if self.room.as_ref().unwrap().version() > after || self.now >= until {
                    self.answer(who, id, Ok(()));
                } else {
                    self.later(500, who, happening);
                }
            }
            Happening::Answered(id, reply) => self.clients[who].answered(id, reply, self.now),
            Happening::Timer(id) => self.clients[who].timer_done(id),
            Happening::Thinks => {
                if self.rng.random_ratio(1, 60) {
                    self.kill(who);
                }
                self.think(who);
                let pause = self.rng.random_range(0..4_000);
                self.later(pause, who, Happening::Thinks);
            }
        }
        // The guest has no link until the game exists.
        if who == 0 || self.room.is_some() {
            self.follow_orders(who);
        }
    }

    /// The app starts again from what it had saved.
    fn kill(&mut self, who: usize) {
        let old = &self.clients[who];
        let seen = old.seen().map(|(snapshot, at)| (snapshot.clone(), at));
        let new = Client::new(old.server().clone(), old.token(), old.goal());
        self.clients[who] = new.resumed(seen, old.unconfirmed().collect());
    }

    fn follow_orders(&mut self, who: usize) {
        for order in self.clients[who].step(true, self.now, &mut self.last_id) {
            match order {
                Order::Send { id, request } => {
                    let timeout = Happening::Answered(id, Err("timed out".into()));
                    self.later(request.timeout_ms.into(), who, timeout);
                    self.carry(who, || Happening::Arrives(id, request.clone()));
                }
                Order::Wait { id, millis } => self.later(millis.into(), who, Happening::Timer(id)),
                Order::Abort { .. } => {}
            }
        }
    }

    /// Fails if any two histories of a round have ever differed but in length.
    fn check(&mut self, round: u32, game: &Game) {
        let longest = self.histories.entry(round).or_insert_with(|| game.clone());
        assert!(longest.history().iter().zip(game.history()).all(|(one, other)| one == other));
        if game.history().len() > longest.history().len() {
            *longest = game.clone();
        }
    }
}

/// Plays to the end, and returns the last stage.
fn simulate(seed: u64) -> (Stage, u32) {
    let mut rng = Pcg32::seed_from_u64(seed);
    let opening = *Opening::ALL.choose(&mut rng).unwrap();
    let setup = Setup {
        settings: Settings::new(Size::new(9).unwrap(), WinRule::ExactFive, opening).unwrap(),
        clock: Setup::quick().clock.filter(|_| rng.random()),
        host: *Player::ALL.choose(&mut rng).unwrap(),
    };
    let client = |who, goal| Client::new("a.org".parse().unwrap(), token(who), goal);
    let clients = [client(0, Goal::Create(setup)), client(1, Goal::Follow(token(0).key().game()))];
    let (agenda, histories) = Default::default();
    let mut world = World { rng, now: 0, agenda, last_id: 0, room: None, clients, histories };
    (0..2).for_each(|who| world.later(0, who, Happening::Thinks));
    let mut versions = [0; 2];
    loop {
        let ((now, _), (who, happening)) = world.agenda.pop_first().unwrap();
        assert!(now < 4 * patience::UNTIMED_MOVE_MS, "seed {seed} is stuck");
        world.now = now;
        world.happen(who, happening);
        let Some((seen, _)) = world.clients[who].seen() else { continue };
        assert!(seen.version >= versions[who], "seed {seed} went back in time");
        if std::mem::replace(&mut versions[who], seen.version) == seen.version {
            continue;
        }
        let (seen, truth) = (seen.clone(), world.room.as_ref().unwrap().seen_by(None, now));
        world.check(truth.round, &truth.game);
        world.check(seen.round, &seen.game);
        let is_final = truth.stage == Stage::CalledOff
            || (truth.stage == Stage::Over && truth.round + 1 == ROUNDS);
        if is_final && versions == [truth.version; 2] {
            let [one, other] = world.clients.each_ref().map(|client| client.seen().unwrap().0);
            assert_eq!((&one.game, &other.game), (&truth.game, &truth.game), "seed {seed}");
            assert_ne!(one.you, other.you);
            return (truth.stage, truth.round);
        }
    }
}

#[test]
fn both_players_always_end_with_one_history() {
    let played_out = (0..300).filter(|&seed| simulate(seed) == (Stage::Over, ROUNDS - 1)).count();
    assert!(played_out > 280, "only {played_out} runs reached the end of the rematch");
}
