//! What a client asks of a shell, and what it makes of a reply.

use crate::wire::{self, SentProblem};
use crate::{Problem, Snapshot, Wire};

/// An HTTP request. Its body is JSON, and no redirect is to be followed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub method: &'static str,
    pub url: String,
    /// The value of the `Authorization` header.
    pub authorization: String,
    pub body: Option<String>,
    pub timeout_ms: u32,
}

/// A status and a body, or why none came.
pub type Reply = Result<(u16, String), String>;

/// What a client asks of whoever runs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Send {
        id: u64,
        request: Request,
    },
    /// The answer to this request is no longer wanted.
    Abort {
        id: u64,
    },
    Wait {
        id: u64,
        millis: u32,
    },
}

/// Why a request must be sent again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Unreachable(String),
    /// Over one of the server's limits.
    Busy,
    /// With this status came something that no Gomoku server says.
    Strange(u16),
}

pub(super) enum Meaning {
    Game(Box<Snapshot>),
    StillQueued,
    NoGame,
    /// The game is shown only to those who say that they know of this.
    Needs(String),
    Refused,
    Trouble(Trouble),
}

impl From<Reply> for Meaning {
    fn from(reply: Reply) -> Self {
        let (status, body) = match reply {
            Ok(answer) => answer,
            Err(cause) => return Self::Trouble(Trouble::Unreachable(cause)),
        };
        // A proxy or a captive portal may answer with any status, so the body must be ours too.
        let (code, needs) =
            wire::decode::<SentProblem>(&body).ok().map(|it| (it.error, it.needs)).unzip();
        let strange = Self::Trouble(Trouble::Strange(status));
        match (status, code) {
            (200, _) => Snapshot::from_json(&body).map_or(strange, |it| Self::Game(Box::new(it))),
            (204, _) => Self::StillQueued,
            (404, Some(code)) if code == Problem::NoGame.status_and_code().1 => {
                needs.flatten().map_or(Self::NoGame, Self::Needs)
            }
            (400 | 403 | 409, Some(_)) => Self::Refused,
            (429 | 503, _) => Self::Trouble(Trouble::Busy),
            (408 | 500.., _) => Self::Trouble(Trouble::Unreachable(format!("HTTP {status}"))),
            _ => strange,
        }
    }
}
