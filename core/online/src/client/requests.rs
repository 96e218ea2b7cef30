//! The request that each of a client's lanes calls for.

use super::{Client, Goal, Request};
use crate::{Act, Deed, Stage, Wire, patience, wire};

impl Client {
    pub(super) fn errand(&self, is_listening: bool) -> Option<Request> {
        Some(match self.goal {
            Goal::Create(setup) => {
                self.request("POST", "games", Some(wire::with_greeting(Some(setup), self.greeting)))
            }
            Goal::Queue if !is_listening => return None,
            Goal::Queue if !self.is_in_touch => self.request("POST", "queue", None),
            Goal::Queue => held(self.request("POST", "queue?wait=true", None)),
            Goal::Join(game) => {
                let body = self.greeting.map(|greeting| Some(greeting).to_json());
                self.request("POST", &format!("games/{game}/join"), body)
            }
            // The first try is made whatever the player has gone on to.
            Goal::Leave(_) if !is_listening && self.trouble.is_some() => return None,
            Goal::Leave(None) => self.request("DELETE", "queue", None),
            Goal::Follow(game) | Goal::Leave(Some(game)) => {
                let farewell = Act { round: 0, index: 0, deed: Deed::Leave };
                let is_leaving = self.goal != Goal::Follow(game);
                let act = self.acts.front().or(is_leaving.then_some(&farewell))?.to_json();
                self.request("POST", &format!("games/{game}/actions"), Some(act))
            }
        })
    }

    /// Out of touch, it asks for an answer at once, so that the player soon sees the connection.
    pub(super) fn poll(&self) -> Option<Request> {
        let (Goal::Follow(game) | Goal::Join(game)) = self.goal else { return None };
        let seen = self.seen().map(|(snapshot, _)| snapshot);
        if seen.is_some_and(|seen| seen.stage == Stage::CalledOff && !seen.is_between_games()) {
            return None;
        }
        let after = self.known_version().map(|version| format!("after={version}"));
        let is_held = after.is_some();
        let query =
            Vec::from_iter(after.into_iter().chain(self.says_away().then(|| "away=true".into())));
        let path = format!("games/{game}?{}", query.join("&"));
        let request = self.request("GET", path.trim_end_matches('?'), None);
        Some(if is_held { held(request) } else { request })
    }

    /// The version that would be no news.
    pub(super) fn known_version(&self) -> Option<u32> {
        self.version().filter(|_| self.is_in_touch)
    }

    /// The server is told only when it matters.
    pub(super) fn says_away(&self) -> bool {
        self.is_away && self.seen().is_some_and(|(seen, _)| seen.heeds_presence())
    }

    pub(super) fn request(
        &self,
        method: &'static str,
        path: &str,
        body: Option<String>,
    ) -> Request {
        let joint = if path.contains('?') { '&' } else { '?' };
        let knows =
            self.needs.as_ref().map(|what| format!("{joint}knows={what}")).unwrap_or_default();
        Request {
            method,
            url: format!("{}/v1/{path}{knows}", self.server),
            authorization: format!("Bearer {}", self.token),
            body,
            timeout_ms: patience::ANSWER_MS,
        }
    }
}

pub(super) fn held(request: Request) -> Request {
    Request { timeout_ms: request.timeout_ms + patience::HOLD_MS as u32, ..request }
}
