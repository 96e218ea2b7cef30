//! The games that go through a server, by link or by Quick match.

mod background;
mod game;
mod network;
mod news;
mod positions;
mod state;
mod stored;

pub(crate) use self::game::{Lobby, OnlineGame, running_clock};
pub(crate) use self::news::declined;
pub(crate) use self::state::{MAX_GAMES, OnlineGames};
