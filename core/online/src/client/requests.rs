//! Builds the command request and the poll request that a client should have in flight.

use super::{Client, Goal, Request};
use crate::{Act, GameId, Stage, Wire, wire};

impl Client {
    /// The request that would change something on the server, if there is one to make.
    pub(super) fn wanted_command(&self, is_listening: bool) -> Option<Request> {
        if self.has_stopped() {
            return None;
        }
        match self.goal {
            Goal::Create(setup) => {
                let body = wire::body_to_create(setup, self.greeting);
                Some(self.post("games", Some(body)))
            }
            Goal::Join(game) => {
                let body = self.greeting.map(|greeting| Some(greeting).to_json());
                Some(self.post(&format!("games/{game}/join"), body))
            }
            Goal::Follow(game) => {
                let act = self.unconfirmed.front()?;
                Some(self.post_act(game, act))
            }

            // Don't queue while not listening, since the player could not be told of an opponent.
            Goal::Queue if !is_listening => None,
            Goal::Queue if self.is_connected => {
                Some(self.post("queue?wait=true", None).long_poll())
            }
            Goal::Queue => Some(self.post("queue", None)),

            // Leaving is always tried once, but tried again only while the client is listening.
            Goal::Leave(_) if !is_listening && self.trouble.is_some() => None,
            Goal::Leave(Some(game)) => Some(self.post_act(game, &Act::LEAVE)),
            Goal::Leave(None) => Some(self.request("DELETE", "queue")),
        }
    }

    /// The request that polls for changes to the game, or `None` if no change is possible.
    pub(super) fn wanted_poll(&self) -> Option<Request> {
        let (Goal::Follow(game) | Goal::Join(game)) = self.goal else { return None };
        if !self.expects_news() {
            return None;
        }
        let mut parameters = Vec::new();
        let after = self.version_to_wait_after();
        if let Some(version) = after {
            parameters.push(format!("after={version}"));
        }
        if self.reports_away() {
            parameters.push("away=true".to_owned());
        }
        let mut path = format!("games/{game}");
        if !parameters.is_empty() {
            path = format!("{path}?{}", parameters.join("&"));
        }
        let request = self.request("GET", &path);
        Some(if after.is_some() { request.long_poll() } else { request })
    }

    /// Whether the game can still change. A game that was called off can't, unless it was a
    /// rematch, after which another rematch may be offered.
    pub(super) fn expects_news(&self) -> bool {
        if self.has_stopped() {
            return false;
        }
        let Some(snapshot) = self.snapshot() else { return true };
        snapshot.stage != Stage::CalledOff || snapshot.is_between_games()
    }

    /// The version to put in a poll, which the server holds until the game has a later one. It is
    /// `None` while disconnected, so that the server answers at once and a reconnection shows
    /// quickly.
    pub(super) fn version_to_wait_after(&self) -> Option<u32> {
        if self.is_connected { self.version() } else { None }
    }

    /// Whether polls should report the player as away. They do so only while the server is tracking
    /// presence, because each change of the flag costs a new poll.
    pub(super) fn reports_away(&self) -> bool {
        self.is_away && self.snapshot().is_some_and(|snapshot| snapshot.tracks_presence())
    }

    fn post_act(&self, game: GameId, act: &Act) -> Request {
        self.post(&format!("games/{game}/actions"), Some(act.to_json()))
    }

    fn post(&self, path: &str, body: Option<String>) -> Request {
        Request { body, ..self.request("POST", path) }
    }

    fn request(&self, method: &'static str, path: &str) -> Request {
        Request::new(&self.server, self.token, method, path)
    }
}
