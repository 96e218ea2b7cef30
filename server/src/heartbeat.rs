//! Game time: the clock that games are played by. It stands still while no server can take a move,
//! so that nobody loses on time because of an outage.
//!
//! Every server writes a heartbeat to one row of the database. A long gap between two is an outage.

use gomoku_online::timeouts;

/// A longer gap between two heartbeats is an outage.
pub(crate) const LONGEST_GAP_MS: u64 = 2_000;
/// Games wait this long after an outage, so that the apps can find the server again.
const GRACE_MS: u64 = timeouts::RECONNECT_MS;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Heartbeat {
    /// The Unix time by the database's clock, which all servers share.
    pub(crate) beat_ms: u64,
    /// The game time at that moment. It starts as the Unix time, and falls behind at each outage.
    pub(crate) game_ms: u64,
    /// How much longer game time stands still, after an outage.
    pub(crate) grace_ms: u64,
}

impl Heartbeat {
    pub(crate) fn first(beat_ms: u64) -> Self {
        Self { beat_ms, game_ms: beat_ms, grace_ms: 0 }
    }

    /// The heartbeat that follows this one at `beat_ms`. If the database's clock has been set far
    /// forward or back, that too counts as an outage, and so costs the games nothing.
    pub(crate) fn next(self, beat_ms: u64) -> Self {
        if beat_ms.abs_diff(self.beat_ms) > LONGEST_GAP_MS {
            return Self { beat_ms, game_ms: self.game_ms, grace_ms: GRACE_MS };
        }
        self.after(beat_ms.saturating_sub(self.beat_ms))
    }

    /// The heartbeat as it would be this much later, with no outage in between.
    pub(crate) fn after(self, elapsed_ms: u64) -> Self {
        Self {
            beat_ms: self.beat_ms + elapsed_ms,
            game_ms: self.game_ms + elapsed_ms.saturating_sub(self.grace_ms),
            grace_ms: self.grace_ms.saturating_sub(elapsed_ms),
        }
    }
}
