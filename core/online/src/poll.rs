//! One poll for many games.

use crate::{GameId, Snapshot, Token};

/// A request to wait for a change in any of several games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Poll {
    pub games: Vec<PolledGame>,
}

impl Poll {
    /// How many games one poll may name.
    pub const MAX_GAMES: usize = 32;
}

/// One game of a poll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PolledGame {
    pub id: GameId,
    pub token: Token,
    /// The version that the client already has. With none, the server answers at once.
    pub after: Option<u32>,
    /// The player is not looking at this game.
    pub is_away: bool,
}

/// The server's answer to a poll.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PollAnswer {
    /// The games that have changed.
    pub games: Vec<Snapshot>,
    /// The games that the server does not have.
    pub gone: Vec<GameId>,
    /// The games that have changed, but use a value that this version can't parse. The server does
    /// not send this list: the parser fills it, so that one such game does not fail the whole
    /// answer.
    pub too_new: Vec<GameId>,
}

impl PollAnswer {
    /// Whether nothing has changed.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.gone.is_empty() && self.too_new.is_empty()
    }
}
