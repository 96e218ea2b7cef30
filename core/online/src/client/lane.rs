use super::{Order, Request};
use crate::patience;

/// The pause after each failure in a row.
const BACKOFF_MS: [u32; 5] = [250, 500, 1_000, 2_000, patience::LONGEST_REST_MS];

/// One request at a time, with a rest after a failure.
#[derive(Clone, Debug, Default)]
pub(super) struct Lane {
    state: State,
    failures: usize,
}

#[derive(Clone, Copy, Debug, Default)]
enum State {
    #[default]
    Idle,
    Out(Sent),
    Tired,
    Resting(u64),
}

/// A request that is out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sent {
    pub(super) id: u64,
    pub(super) at_ms: u64,
    /// The version that the client had then.
    pub(super) version: Option<u32>,
}

impl Lane {
    /// Sends, rests or gives up, so that a request is on its way exactly while one is wanted.
    pub(super) fn step(
        &mut self,
        wanted: Option<Request>,
        mut stamp: impl FnMut() -> Sent,
    ) -> Option<Order> {
        match (self.state, wanted) {
            (_, None) => self.abort(),
            (State::Idle, Some(request)) => {
                let sent = stamp();
                self.state = State::Out(sent);
                Some(Order::Send { id: sent.id, request })
            }
            (State::Tired, _) => {
                let id = stamp().id;
                self.state = State::Resting(id);
                let millis = BACKOFF_MS[self.failures.min(BACKOFF_MS.len()) - 1];
                Some(Order::Wait { id, millis })
            }
            (State::Out(_) | State::Resting(_), _) => None,
        }
    }

    pub(super) fn abort(&mut self) -> Option<Order> {
        match std::mem::take(&mut self.state) {
            State::Out(Sent { id, .. }) => Some(Order::Abort { id }),
            _ => None,
        }
    }

    /// The request with this id, if it is the one that was out.
    pub(super) fn take(&mut self, id: u64) -> Option<Sent> {
        let State::Out(sent) = self.state else { return None };
        (sent.id == id).then(|| {
            self.state = State::Idle;
            sent
        })
    }

    pub(super) fn note(&mut self, succeeded: bool) {
        if succeeded {
            self.failures = 0;
        } else {
            (self.state, self.failures) = (State::Tired, self.failures + 1);
        }
    }

    pub(super) fn wake(&mut self, id: u64) {
        if matches!(self.state, State::Resting(timer) if timer == id) {
            self.state = State::Idle;
        }
    }
}
