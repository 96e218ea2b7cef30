//! Quick match.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gomoku_online::{Act, Problem, Room, SeatKey};

use crate::limits::Caller;
use crate::news::Wake;
use crate::now_ms;
use crate::polls::{HOLD, time_left};
use crate::referee::{Referee, run_to_completion};
use crate::store::{PlaceStatus, Store};

/// A waiting request renews its place, and looks for a partner, at least this often. Looking again
/// pairs two players who came at the same instant, and so each skipped the other's locked row.
const RENEWAL: Duration = Duration::from_millis(1_500);

/// A request's work is dropped when its client hangs up. This guard then makes the place lapse, so
/// that nobody is paired with a player who has gone.
struct LapseOnHangUp {
    store: Store,
    seat: SeatKey,
    is_answered: bool,
}

impl LapseOnHangUp {
    fn disarm(mut self) {
        self.is_answered = true;
    }
}

impl Drop for LapseOnHangUp {
    fn drop(&mut self) {
        if !self.is_answered {
            let store = self.store.clone();
            let seat = self.seat;
            tokio::spawn(async move { store.lapse(seat).await });
        }
    }
}

impl Referee {
    /// Takes or keeps a place. Returns its game, unless nobody has come by the end of the wait.
    pub(crate) async fn queue(
        self: &Arc<Self>,
        caller: Caller,
        seat: SeatKey,
        waits: bool,
    ) -> Result<Option<Arc<Room>>, Problem> {
        let _waiting = if waits { Some(self.limits.count_poll(caller)?) } else { None };
        self.count_place(caller, seat).await?;
        let guard = LapseOnHangUp { store: self.store.clone(), seat, is_answered: false };
        let longest = if waits { HOLD } else { Duration::ZERO };
        let result = self.await_partner(seat, longest).await;
        guard.disarm();
        result
    }

    /// Gives up a place. If it has just been paired, the game is called off.
    pub(crate) async fn leave_queue(
        self: &Arc<Self>,
        caller: Caller,
        seat: SeatKey,
    ) -> Result<(), Problem> {
        self.count_place(caller, seat).await?;
        match self.store.leave_queue(seat, now_ms()).await? {
            PlaceStatus::Paired(game) => {
                self.change(game, move |room, now| room.act(seat, Act::LEAVE, now)).await?;
            }
            PlaceStatus::Waiting | PlaceStatus::Left => self.wake_place(seat),
        }
        Ok(())
    }

    /// A new place counts as a new game against the caller's limit.
    async fn count_place(&self, caller: Caller, seat: SeatKey) -> Result<(), Problem> {
        if !self.store.has_queued(seat).await? {
            self.limits.count_game(caller)?;
        }
        Ok(())
    }

    async fn await_partner(
        self: &Arc<Self>,
        seat: SeatKey,
        longest: Duration,
    ) -> Result<Option<Arc<Room>>, Problem> {
        let mut subscription = self.news.subscribe(seat.game());
        let until = Instant::now() + longest;
        loop {
            match run_to_completion(Arc::clone(self).look_for_partner(seat)).await? {
                PlaceStatus::Paired(game) => return Ok(Some(self.read(game).await?)),
                PlaceStatus::Left => {
                    return Err(Problem::Conflict("this token has left the queue".into()));
                }
                PlaceStatus::Waiting => {}
            }
            let left = time_left(until);
            if left.is_zero() {
                return Ok(None);
            }
            if let Wake::Stopping = subscription.wait(0, left.min(time_to_renewal()?)).await {
                return Ok(None);
            }
        }
    }

    async fn look_for_partner(self: Arc<Self>, seat: SeatKey) -> Result<PlaceStatus, Problem> {
        let moves_first = random()? % 2 == 0;
        let game_ms = self.uptime.now_ms().await?;
        let open_room = |partner| {
            let seats = if moves_first { [seat, partner] } else { [partner, seat] };
            Room::pair(seats, game_ms)
        };
        let queued = self.store.queue(seat, now_ms(), open_room).await?;
        if let PlaceStatus::Paired(game) = queued.status
            && let Some(partner) = queued.new_partner
        {
            tracing::info!(%game, "paired");
            self.metrics.games_opened.inc();
            self.wake_place(partner);
        }
        Ok(queued.status)
    }

    /// Wakes the request that holds this place, on any server. A place changes only once, so it is
    /// waited for as version 0, and announced as version 1.
    fn wake_place(&self, seat: SeatKey) {
        self.news.announce(seat.game(), 1, None);
    }
}

/// A random time between half of [`RENEWAL`] and all of it. With a fixed time, two players who had
/// skipped each other would look again at the same instant, and could skip each other every time.
fn time_to_renewal() -> Result<Duration, Problem> {
    let percent = 50 + random()? % 51;
    Ok(RENEWAL * percent / 100)
}

fn random() -> Result<u32, Problem> {
    getrandom::u32().map_err(|error| Problem::Unavailable(error.to_string()))
}
