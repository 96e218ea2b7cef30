//! How long anything is waited for, in milliseconds.

const MINUTE: u64 = 60_000;
pub(crate) const DAY: u64 = 24 * 60 * MINUTE;

/// For someone to take the other seat of a link.
pub const JOIN_MS: u64 = 7 * DAY;
/// For each action of a game by link, until its clock has started.
pub const START_BY_LINK_MS: u64 = 7 * DAY;
/// The same, on a server of the first revision.
pub(crate) const FIRST_START_BY_LINK_MS: u64 = 5 * MINUTE;
/// How long a first move may take in a Quick match.
pub const START_QUICK_MS: u64 = 30_000;
/// For each action of a game with no clock.
pub const UNTIMED_MOVE_MS: u64 = 60 * MINUTE;
/// For the answer to an offer of a rematch. After a slow game it is as long as for a link.
pub const REMATCH_MS: u64 = 2 * MINUTE;
/// For a player's next poll, before they count as gone.
pub(crate) const PRESENCE_MS: u64 = 2 * HOLD_MS;
/// For news, by the server, before it answers a poll with none. A client learns of a dead
/// connection only by missing that answer, so it is short.
pub const HOLD_MS: u64 = 10_000;
/// For the next sign of life from a place in the queue.
pub const QUEUE_LAPSE_MS: u64 = 5_000;
/// After a game's last change, before the server forgets it.
pub const EXPIRY_MS: u64 = 30 * DAY;
/// For an answer, by a client, beyond the time that the server holds a poll.
pub(crate) const ANSWER_MS: u32 = 6_000;
/// Before a client tries again, at most.
pub(crate) const LONGEST_REST_MS: u32 = 4_000;
/// For a client that keeps trying to reach a server that has come back.
pub const RECONNECT_MS: u64 = (ANSWER_MS + LONGEST_REST_MS) as u64;
