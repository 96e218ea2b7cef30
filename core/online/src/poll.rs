//! One poll for many games.

use crate::{GameId, Snapshot, Token};

/// The games that a device wants news of.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Poll {
    pub games: Vec<Interest>,
}

/// One game of a poll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Interest {
    pub id: GameId,
    pub token: Token,
    /// The version that is no news.
    pub after: Option<u32>,
    /// The player is not looking at this game.
    pub is_away: bool,
}

/// The answer to a poll.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Digest {
    /// Those that have changed.
    pub games: Vec<Snapshot>,
    /// Those that the server does not have.
    pub gone: Vec<GameId>,
}

impl Poll {
    /// The limit on its games.
    pub const MAX_GAMES: usize = 32;
}
