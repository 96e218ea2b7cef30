//! How long anything is waited for, in milliseconds.

const MINUTE: u64 = 60_000;

/// For someone to take the other seat of a link.
pub const JOIN_MS: u64 = 60 * MINUTE;
/// For each action until both players have acted. The host of a link may be in another app.
pub const START_BY_LINK_MS: u64 = 5 * MINUTE;
/// How long a first move may take in a Quick match.
pub const START_QUICK_MS: u64 = 30_000;
/// For each action of a game with no clock.
pub const UNTIMED_MOVE_MS: u64 = 60 * MINUTE;
/// For the answer to an offer of a rematch.
pub const REMATCH_MS: u64 = 2 * MINUTE;
/// For news, by the server, before it answers a poll with none. A client learns of a dead
/// connection only by missing that answer, so it is short.
pub const HOLD_MS: u64 = 10_000;
/// For the next sign of life from a place in the queue.
pub const QUEUE_LAPSE_MS: u64 = 5_000;
/// After a game's last change, before the server forgets it.
pub const EXPIRY_MS: u64 = 30 * 24 * 60 * MINUTE;
