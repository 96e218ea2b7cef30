//! Online play, without any I/O: the wire format, the [`Room`] that referees a game on the server,
//! and the [`Client`] that retries requests. docs/api.md describes the routes and the limits.
//!
//! ```
//! use gomoku_online::{Act, Room, RoomAction, Setup, Stage, Token};
//!
//! let secret = b"sixteen or more random bytes";
//! let ann = Token::derive(secret, 1).key();
//! let bob = Token::derive(secret, 2).key();
//!
//! let mut room = Room::open(ann, Setup::quick(), None, 0)?;
//! room.join(bob, None, 1_000)?;
//! let action = RoomAction::Move("g7".parse()?);
//! room.act(ann, Act { round: 0, index: 0, action }, 2_000)?;
//! assert_eq!(room.seen_by(None, 2_000).stage, Stage::Starting);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod act;
mod address;
mod client;
mod greeting;
mod ids;
mod poll;
mod problem;
mod room;
mod setup;
mod snapshot;
pub mod timeouts;
mod wire;

pub use act::{Act, RoomAction};
pub use address::{BadAddress, Invitation, Server};
pub use client::{Client, ClientEffect, Goal, Reply, Request, Seen, SharedPolls, Trouble};
pub use greeting::{BadName, Greeting, Name};
pub use ids::{GameId, SeatKey, Token};
pub use poll::{Poll, PollAnswer, PolledGame};
pub use problem::Problem;
pub use room::Room;
pub use setup::Setup;
pub use snapshot::{CallOff, ClosedOffer, Offer, Snapshot, Stage};
pub use wire::{Garbled, Wire};
