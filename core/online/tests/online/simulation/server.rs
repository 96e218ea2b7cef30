//! Rooms and a queue, behind the routes of a server.

use std::collections::BTreeMap;

use gomoku_online::{
    Act, GameId, Poll, PollAnswer, Problem, Request, Room, SeatKey, Setup, Token, Wire,
};
use gomoku_rules::Game;

use super::clocks::Timekeeper;

pub(super) type Answer = (u16, String);

#[derive(Default)]
pub(super) struct Server {
    pub(super) rooms: BTreeMap<GameId, Room>,
    /// What became of each place in the queue. One that was left has no game.
    places: Vec<(SeatKey, Option<GameId>)>,
    waiting: Option<SeatKey>,
    /// Every position that a game has had, by round and index.
    pub(super) positions: BTreeMap<GameId, BTreeMap<(u32, u16), Game>>,
    pub(super) timekeepers: BTreeMap<GameId, Timekeeper>,
}

impl Server {
    /// Nothing, while a poll that `may_wait` has no news. Only a request that `is_new` is a sign of life.
    pub(super) fn serve(
        &mut self,
        request: &Request,
        is_new: bool,
        may_wait: bool,
        now: u64,
    ) -> Option<Answer> {
        self.rooms.values_mut().for_each(|room| room.apply_deadline(now));
        self.check_clocks(now);
        let answer = self.route(request, is_new, may_wait, now);
        if is_new {
            self.note_positions();
            self.check_clocks(now);
        }
        answer.unwrap_or_else(|problem| Some((problem.status(), problem.to_json())))
    }

    fn check_clocks(&mut self, now: u64) {
        for (&id, room) in &self.rooms {
            let seen = room.seen_by(None, now);
            match self.timekeepers.get_mut(&id) {
                Some(timekeeper) => timekeeper.check(seen, now),
                None => drop(self.timekeepers.insert(id, Timekeeper::new(seen, now))),
            }
        }
    }

    /// Fails if an index has ever stood for two positions.
    pub(super) fn note_positions(&mut self) {
        for seen in self.rooms.values().map(|room| room.seen_by(None, 0)) {
            let known =
                self.positions.entry(seen.id).or_default().entry((seen.round, seen.index()));
            assert_eq!(known.or_insert_with(|| seen.game.clone()), &seen.game);
        }
    }

    fn route(
        &mut self,
        request: &Request,
        is_new: bool,
        may_wait: bool,
        now: u64,
    ) -> Result<Option<Answer>, Problem> {
        let key = request.authorization["Bearer ".len()..].parse::<Token>()?.key();
        let route = request.url.split_once("/v1/").unwrap().1;
        let (path, query) = route.split_once('?').unwrap_or((route, ""));
        let body = request.body.as_deref().unwrap_or_default();
        let room = match Vec::from_iter(path.split('/'))[..] {
            ["poll"] => {
                let answer = self.poll_answer(&Poll::from_json(body)?, is_new, now);
                return Ok((!may_wait || !answer.is_empty()).then(|| (200, answer.to_json())));
            }
            ["queue"] => match self.queue(key, request.method == "DELETE", now)? {
                Some(id) => &self.rooms[&id],
                None => return Ok((!may_wait || query.is_empty()).then(|| (204, String::new()))),
            },
            ["games"] => {
                let room = Room::open(key, Setup::from_json(body)?, Wire::from_json(body)?, now)?;
                self.rooms.entry(room.id()).or_insert(room)
            }
            ["games", id, ref rest @ ..] => {
                let room = self.rooms.get_mut(&id.parse()?).ok_or(Problem::NoGame)?;
                match rest {
                    ["join"] => room.join(key, Wire::from_json(body)?, now)?,
                    ["actions"] => room.act(key, Act::from_json(body)?, now)?,
                    _ if is_new => room.note_presence(key, query.contains("away"), now),
                    _ => {}
                }
                let after =
                    query.split('&').find_map(|part| part.strip_prefix("after=")?.parse().ok());
                if may_wait && Some(room.version()) <= after {
                    return Ok(None);
                }
                room
            }
            _ => return Err(Problem::NoRoute),
        };
        Ok(Some((200, room.seen_by(Some(key), now).to_json())))
    }

    fn poll_answer(&mut self, poll: &Poll, is_new: bool, now: u64) -> PollAnswer {
        let mut answer = PollAnswer::default();
        for game in &poll.games {
            let room = self.rooms.get_mut(&game.id).unwrap();
            if is_new {
                room.note_presence(game.token.key(), game.is_away, now);
            }
            if Some(room.version()) != game.after {
                answer.games.push(room.seen_by(Some(game.token.key()), now));
            }
        }
        answer
    }

    fn queue(&mut self, key: SeatKey, leaves: bool, now: u64) -> Result<Option<GameId>, Problem> {
        let fate = self.places.iter().find(|place| place.0 == key).map(|place| place.1);
        match (fate, leaves) {
            (Some(Some(id)), true) => {
                self.rooms.get_mut(&id).unwrap().act(key, Act::LEAVE, now)?;
            }
            (_, true) => {
                self.waiting.take_if(|waiting| *waiting == key);
                self.places.push((key, None));
            }
            (Some(fate), false) => return fate.map(Some).ok_or(Problem::Conflict("left".into())),
            (None, false) => {
                if let Some(other) = self.waiting.replace(key).filter(|&other| other != key) {
                    let room = Room::pair([other, key], now);
                    self.places.extend([other, key].map(|seat| (seat, Some(room.id()))));
                    self.waiting = None;
                    self.rooms.insert(room.id(), room);
                    return self.queue(key, false, now);
                }
            }
        }
        Ok(None)
    }
}
