//! Real rooms behind a bad network, with an opponent who does anything that is allowed.

use std::collections::BTreeMap;

use gomoku_app::{Event, HttpRequest};
use gomoku_online::{
    Act, Greeting, Poll, PollAnswer, Problem, Room, RoomAction, SeatKey, Setup, Token, Wire,
};
use gomoku_rules::{Action, Point, Turn};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

#[derive(Default)]
pub(super) struct Server {
    /// By the id in their address.
    rooms: BTreeMap<String, Room>,
    pub(super) moves: usize,
}

fn opponent() -> SeatKey {
    Token::derive(b"the opponent", 0).key()
}

impl Server {
    pub(super) fn answer(&mut self, request: &HttpRequest, now: u64, rng: &mut Pcg32) -> Event {
        let (id, (status, body)) = (request.id, self.serve(request, now, rng));
        match rng.random_range(0..30) {
            0 => Event::FetchFailed { id, cause: "no route".into() },
            1 => Event::Fetched { id, status: rng.random_range(100..600), body: "<html>".into() },
            2 => Event::Fetched { id, status, body: body.replacen('1', "-", 1) },
            _ => Event::Fetched { id, status, body },
        }
    }

    fn serve(&mut self, request: &HttpRequest, now: u64, rng: &mut Pcg32) -> (u16, String) {
        let key = request.authorization["Bearer ".len()..].parse::<Token>().unwrap().key();
        let path: Vec<&str> = request.url.split_once("/v1/").unwrap().1.split(['/', '?']).collect();
        let body = request.body.as_deref().unwrap_or_default();
        let (id, new) = match path[..] {
            ["queue", ..] if request.method == "DELETE" || rng.random() => {
                return (204, String::new());
            }
            ["queue", ..] => (None, Room::pair([key, opponent()], now)),
            ["poll"] => {
                let mut digest = PollAnswer::default();
                for game in Poll::from_json(body).unwrap().games {
                    let Some(room) = self.rooms.get_mut(&game.id.to_string()) else { continue };
                    room.note_presence(game.token.key(), game.is_away, now);
                    self.moves += usize::from(let_the_opponent_act(room, now, rng).is_ok());
                    digest.games.push(room.seen_by(Some(game.token.key()), now));
                }
                return (200, digest.to_json());
            }
            ["games"] => {
                let (setup, greeting) =
                    (Setup::from_json(body).unwrap(), Wire::from_json(body).unwrap());
                (None, Room::open(key, setup, greeting, now).unwrap())
            }
            // Whatever a link names, the opponent has opened.
            _ => (
                Some(path[1].to_owned()),
                Room::open(opponent(), Setup::quick(), None, now).unwrap(),
            ),
        };
        let room = self.rooms.entry(id.unwrap_or(new.id().to_string())).or_insert(new);
        room.apply_deadline(now);
        let result = match path.last() {
            Some(&"join") => room.join(key, None, now),
            Some(&"actions") => room.act(key, Act::from_json(body).unwrap(), now),
            _ => Ok(()),
        };
        self.moves += usize::from(let_the_opponent_act(room, now, rng).is_ok());
        match result {
            Ok(()) => (200, room.seen_by(Some(key), now).to_json()),
            Err(problem) => (problem.status(), problem.to_json()),
        }
    }
}

fn let_the_opponent_act(room: &mut Room, now: u64, rng: &mut Pcg32) -> Result<(), Problem> {
    room.join(opponent(), Some(Greeting { name: "{ $Bob }".parse().ok(), days: None }), now)?;
    let seen = room.seen_by(None, now);
    let others = [
        RoomAction::Resign,
        RoomAction::OfferDraw,
        RoomAction::AcceptDraw,
        RoomAction::Rematch,
        RoomAction::CallOff,
        RoomAction::AskTakeback,
        RoomAction::GrantTakeback,
    ];
    let action = match seen.game.turn().filter(|_| rng.random_ratio(7, 8)) {
        None => *others.choose(rng).unwrap(),
        Some(Turn::Choose { choices, .. }) => {
            RoomAction::Move(Action::Choose(*choices.choose(rng).unwrap()))
        }
        Some(_) => RoomAction::Move(Action::Place(Point::new(
            rng.random_range(2..9),
            rng.random_range(5..7),
        ))),
    };
    room.act(opponent(), Act { round: seen.round, index: seen.index(), action }, now)
}
