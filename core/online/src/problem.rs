/// Why the server refused a request. A refused request changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    #[error("{0}")]
    Garbled(String),
    #[error("send a seat's token as `Authorization: Bearer`, in 32 hexadecimal digits")]
    NoToken,
    #[error("this token has no seat in the game, so it can only watch")]
    NotSeated,
    #[error("there is no such game: it has expired, or the link is wrong")]
    NoGame,
    /// To a program that does not know of this, the game is not there, so that it stops asking.
    #[error("this game needs a newer app: one that sends `knows={0}`")]
    Needs(&'static str),
    #[error("the API has no such route")]
    NoRoute,
    #[error("the request's body came too slowly")]
    TooSlow,
    #[error("no seat is free")]
    Full,
    #[error("{0}")]
    Conflict(String),
    #[error("the body is over the limit of {0} bytes")]
    TooLarge(usize),
    #[error("this address is over the limit of {0}")]
    TooMany(String),
    #[error("{0}")]
    Unavailable(String),
}

impl Problem {
    /// The HTTP status, and the word for programs. Neither ever changes.
    pub const fn status_and_code(&self) -> (u16, &'static str) {
        match self {
            Self::Garbled(_) => (400, "garbled"),
            Self::NoToken => (401, "no-token"),
            Self::NotSeated => (403, "not-seated"),
            Self::NoGame => (404, "no-game"),
            Self::Needs(_) => Self::NoGame.status_and_code(),
            Self::NoRoute => (404, "no-route"),
            Self::TooSlow => (408, "too-slow"),
            Self::Full => (409, "full"),
            Self::Conflict(_) => (409, "conflict"),
            Self::TooLarge(_) => (413, "too-large"),
            Self::TooMany(_) => (429, "too-many"),
            Self::Unavailable(_) => (503, "unavailable"),
        }
    }
}
