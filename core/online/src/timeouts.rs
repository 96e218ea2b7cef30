//! How long the room, the server and the client wait for things, in milliseconds.

const MINUTE_MS: u64 = 60_000;
pub(crate) const DAY_MS: u64 = 24 * 60 * MINUTE_MS;

/// How long an invitation link stays open for an opponent to join.
pub const JOIN_MS: u64 = 7 * DAY_MS;
/// How long each action may take before the clock has started, in a game joined through a link.
pub const START_BY_LINK_MS: u64 = 7 * DAY_MS;
/// How long a first move may take in a Quick match.
pub const START_QUICK_MS: u64 = 30_000;
/// How long each action may take in a game with no clock.
pub const UNTIMED_MOVE_MS: u64 = 60 * MINUTE_MS;
/// How long an offer of a rematch stands. After a slow game it stands for [`JOIN_MS`] instead.
pub const REMATCH_MS: u64 = 2 * MINUTE_MS;

/// How long the server holds a poll before it answers that nothing has changed. It is short because
/// a client notices a dead connection only when that answer fails to come.
pub const HOLD_MS: u64 = 10_000;
/// How long a player counts as present after a poll.
pub(crate) const PRESENCE_MS: u64 = 2 * HOLD_MS;
/// How long a player in the Quick match queue can still be paired after their last request.
pub const QUEUE_LAPSE_MS: u64 = 5_000;
/// How long the server keeps a game after its last change, or after its deadline if it has one.
pub const EXPIRY_MS: u64 = 30 * DAY_MS;

/// How long a client waits for an answer, on top of any time that the server holds the request.
pub(crate) const ANSWER_MS: u32 = 6_000;
/// The longest that a client pauses before it tries a failed request again.
pub(crate) const MAX_BACKOFF_MS: u32 = 4_000;
/// The longest that a client can take to notice that its server is back.
pub const RECONNECT_MS: u64 = (ANSWER_MS + MAX_BACKOFF_MS) as u64;
