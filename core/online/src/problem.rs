/// Why the server refused a request. A refused request changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("{0}")]
    Garbled(String),
    #[error("send a seat's token as `Authorization: Bearer`, in 32 hexadecimal digits")]
    NoToken,
    #[error("this token has no seat in the game, so it can only watch")]
    NotSeated,
    #[error("there is no such game: it has expired, or the link is wrong")]
    NoGame,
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
    /// The HTTP status. It is part of the API, so it never changes.
    pub const fn status(&self) -> u16 {
        match self {
            Self::Garbled(_) => 400,
            Self::NoToken => 401,
            Self::NotSeated => 403,
            Self::NoGame | Self::NoRoute => 404,
            Self::TooSlow => 408,
            Self::Full | Self::Conflict(_) => 409,
            Self::TooLarge(_) => 413,
            Self::TooMany(_) => 429,
            Self::Unavailable(_) => 503,
        }
    }

    /// The machine-readable error code. It is part of the API, so it never changes.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Garbled(_) => "garbled",
            Self::NoToken => "no-token",
            Self::NotSeated => "not-seated",
            Self::NoGame => "no-game",
            Self::NoRoute => "no-route",
            Self::TooSlow => "too-slow",
            Self::Full => "full",
            Self::Conflict(_) => "conflict",
            Self::TooLarge(_) => "too-large",
            Self::TooMany(_) => "too-many",
            Self::Unavailable(_) => "unavailable",
        }
    }
}
