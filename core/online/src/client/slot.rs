//! Sending one request at a time, with a growing pause after each failure.

use super::{ClientEffect, Request};
use crate::timeouts;

/// The pause after the first failure in a row, the second, and so on. The last one repeats.
const BACKOFF_MS: [u32; 5] = [250, 500, 1_000, 2_000, timeouts::MAX_BACKOFF_MS];
/// A long poll that is answered sooner than this is assumed not to have been held by the server.
const SHORTEST_HOLD_MS: u64 = 1_000;

/// Holds at most one request that is in flight.
#[derive(Clone, Debug, Default)]
pub(super) struct RequestSlot {
    state: State,
    failures_in_a_row: usize,
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Idle,
    InFlight(Sent),
    /// The last request failed, and the next step starts the pause.
    Failed,
    /// Nothing is sent until this timer is done.
    Backoff {
        timer_id: u64,
    },
}

/// What the client remembers about a request in flight.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sent {
    id: u64,
    at_ms: u64,
    /// The version of the game that the client had when it sent the request.
    pub(super) version: Option<u32>,
}

impl Sent {
    /// Whether the reply came too soon for the server to have held the poll open. An early reply
    /// with no change counts as a failure, so that the client backs off instead of polling in a
    /// tight loop.
    pub(super) fn was_answered_early(self, now_ms: u64) -> bool {
        now_ms < self.at_ms.saturating_add(SHORTEST_HOLD_MS)
    }
}

impl RequestSlot {
    /// Sends `wanted` if the slot is free, or starts the pause after a failure. If no request is
    /// wanted, it aborts the one in flight. Each request and timer takes the id after `last_id`.
    pub(super) fn step(
        &mut self,
        wanted: Option<Request>,
        version: Option<u32>,
        now_ms: u64,
        last_id: &mut u64,
    ) -> Option<ClientEffect> {
        let Some(request) = wanted else { return self.abort() };
        match self.state {
            State::Idle => {
                let id = next_id(last_id);
                self.state = State::InFlight(Sent { id, at_ms: now_ms, version });
                Some(ClientEffect::Send { id, request })
            }
            State::Failed => {
                let id = next_id(last_id);
                self.state = State::Backoff { timer_id: id };
                let millis = BACKOFF_MS[self.failures_in_a_row.min(BACKOFF_MS.len()) - 1];
                Some(ClientEffect::Wait { id, millis })
            }
            State::InFlight(_) | State::Backoff { .. } => None,
        }
    }

    /// Frees the slot, whether it holds a request or is pausing.
    pub(super) fn abort(&mut self) -> Option<ClientEffect> {
        match std::mem::take(&mut self.state) {
            State::InFlight(sent) => Some(ClientEffect::Abort { id: sent.id }),
            State::Idle | State::Failed | State::Backoff { .. } => None,
        }
    }

    /// If the request in flight has this id, frees the slot and returns that request.
    pub(super) fn take(&mut self, id: u64) -> Option<Sent> {
        match self.state {
            State::InFlight(sent) if sent.id == id => {
                self.state = State::Idle;
                Some(sent)
            }
            _ => None,
        }
    }

    pub(super) fn note_success(&mut self) {
        self.failures_in_a_row = 0;
    }

    pub(super) fn note_failure(&mut self) {
        self.state = State::Failed;
        self.failures_in_a_row += 1;
    }

    pub(super) fn timer_done(&mut self, id: u64) {
        if let State::Backoff { timer_id } = self.state
            && timer_id == id
        {
            self.state = State::Idle;
        }
    }
}

fn next_id(last_id: &mut u64) -> u64 {
    *last_id += 1;
    *last_id
}
