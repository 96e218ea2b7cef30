//! The HTTP requests that a client asks its caller to send, and how it interprets the replies.

use crate::{PollAnswer, Problem, Server, Snapshot, Token, Wire, timeouts, wire};

/// Something that the caller must do for a client, which has no network or timer of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClientEffect {
    /// Send this request, and pass its reply to `answered`.
    Send { id: u64, request: Request },
    /// The reply to this request is no longer wanted.
    Abort { id: u64 },
    /// Call `timer_done` after this long.
    Wait { id: u64, millis: u32 },
}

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

/// The result of an HTTP request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// A response came, whatever its status.
    Received { status: u16, body: String },
    /// No response came.
    Failed { cause: String },
}

/// Why a request must be sent again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The server did not answer, for this reason.
    Unreachable(String),
    /// The server refused the request because of a rate limit or its capacity.
    Busy,
    /// The response had this status, and is not one that a Gomoku server gives.
    UnexpectedStatus(u16),
}

/// What a reply about one game means.
pub(super) enum Answer {
    Game(Box<Snapshot>),
    /// The game uses a value that this version of the app does not know, such as a new rule.
    TooNew,
    /// A success with no game in it, which only the queue gives.
    NoContent,
    NoGame,
    /// The server understood the request, and would refuse it again.
    Refused,
    Trouble(Trouble),
}

impl Request {
    /// A request for a `path` under `/v1/`, with no body.
    pub(super) fn new(server: &Server, token: Token, method: &'static str, path: &str) -> Self {
        Self {
            method,
            url: format!("{server}/v1/{path}"),
            authorization: format!("Bearer {token}"),
            body: None,
            timeout_ms: timeouts::ANSWER_MS,
        }
    }

    /// Lengthens the timeout by the time for which the server may hold a long poll open.
    pub(super) fn long_poll(mut self) -> Self {
        self.timeout_ms += timeouts::HOLD_MS as u32;
        self
    }
}

impl Reply {
    /// Reads the reply to a request about one game.
    pub(super) fn answer(&self) -> Answer {
        let Self::Received { status, body } = self else {
            return Answer::Trouble(self.trouble());
        };
        // A proxy or a hotel's login page may answer with any status, so an error status is trusted
        // only if the body has this API's error format.
        let error_code = wire::error_code(body);
        match status {
            200 => match Snapshot::from_json(body) {
                Ok(snapshot) => Answer::Game(Box::new(snapshot)),
                Err(garbled) if garbled.is_unknown_value() => Answer::TooNew,
                Err(_) => Answer::Trouble(self.trouble()),
            },
            204 => Answer::NoContent,
            404 if error_code.as_deref() == Some(Problem::NoGame.code()) => Answer::NoGame,
            400 | 403 | 409 if error_code.is_some() => Answer::Refused,
            _ => Answer::Trouble(self.trouble()),
        }
    }

    /// Reads the reply to a poll for many games.
    pub(super) fn poll_answer(&self) -> Result<PollAnswer, Trouble> {
        if let Self::Received { status: 200, body } = self
            && let Ok(answer) = PollAnswer::from_json(body)
        {
            return Ok(answer);
        }
        Err(self.trouble())
    }

    /// Classifies a reply that has already been found unusable.
    fn trouble(&self) -> Trouble {
        match self {
            Self::Failed { cause } => Trouble::Unreachable(cause.clone()),
            Self::Received { status, .. } => match status {
                429 | 503 => Trouble::Busy,
                408 | 500.. => Trouble::Unreachable(format!("HTTP {status}")),
                _ => Trouble::UnexpectedStatus(*status),
            },
        }
    }
}
