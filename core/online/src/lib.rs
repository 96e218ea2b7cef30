//! Online play with no network in it: what is sent, the [`Room`] that referees a game, and the
//! [`Client`] that keeps trying. docs/api.md describes the routes and the limits.
//!
//! ```
//! use gomoku_online::{Act, Deed, Room, Setup, Stage, Token};
//!
//! let [ann, bob] = [1, 2].map(|number| Token::derive(b"sixteen or more random bytes", number).key());
//! let mut room = Room::open(ann, Setup::quick(), 0);
//! room.join(bob, 1_000)?;
//! room.act(ann, Act { round: 0, index: 0, deed: Deed::Move("g7".parse()?) }, 2_000)?;
//! assert_eq!(room.seen_by(None, 2_000).stage, Stage::Starting);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod act;
mod address;
mod client;
mod greeting;
mod ids;
pub mod patience;
mod poll;
mod problem;
mod room;
mod setup;
mod snapshot;
mod wire;

pub use act::{Act, Deed};
pub use address::{BadAddress, Invitation, Server};
pub use client::{Client, Goal, Order, Reply, Request, SharedPolls, Trouble};
pub use greeting::{BadName, Greeting, Name};
pub use ids::{GameId, SeatKey, Token};
pub use poll::{Digest, Interest, Poll};
pub use problem::Problem;
pub use room::Room;
pub use setup::Setup;
pub use snapshot::{CallOff, ClosedOffer, Offer, Snapshot, Stage};
pub use wire::{Garbled, Wire};
