//! Quick match.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gomoku_online::{Act, Problem, Room, SeatKey};

use crate::limits::Caller;
use crate::news::Wake;
use crate::now_ms;
use crate::polls::HOLD;
use crate::referee::{Referee, to_the_end};
use crate::store::{Fate, Store};

/// A waiting poll renews its place this often. That also pairs two who came at the same instant,
/// and so passed over each other's locked rows.
const RENEWAL: Duration = Duration::from_millis(1_500);

/// Lets a place lapse at once if its poll is dropped, which is how a server sees a client hang up.
struct Place(Option<(Store, SeatKey)>);

impl Drop for Place {
    fn drop(&mut self) {
        if let Some((store, seat)) = self.0.take() {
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
        let _waiting = waits.then(|| self.limits.count_poll(caller)).transpose()?;
        self.count_place(caller, seat).await?;
        let mut place = Place(Some((self.store.clone(), seat)));
        let room = self.await_partner(seat, waits).await;
        place.0 = None;
        room
    }

    async fn await_partner(
        self: &Arc<Self>,
        seat: SeatKey,
        waits: bool,
    ) -> Result<Option<Arc<Room>>, Problem> {
        let mut subscription = self.news.subscribe(seat.game());
        let until = Instant::now() + if waits { HOLD } else { Duration::ZERO };
        loop {
            match to_the_end(Arc::clone(self).look_for_partner(seat)).await? {
                Fate::Paired(game) => return self.read(game).await.map(Some),
                Fate::Left => {
                    return Err(Problem::Conflict("this token has left the queue".into()));
                }
                Fate::Waiting => {}
            }
            let left = until.saturating_duration_since(Instant::now());
            if left.is_zero()
                || matches!(subscription.wait(0, left.min(RENEWAL)).await, Wake::Stopping)
            {
                return Ok(None);
            }
        }
    }

    /// If it has just been paired, the game is called off.
    pub(crate) async fn leave_queue(
        self: &Arc<Self>,
        caller: Caller,
        seat: SeatKey,
    ) -> Result<(), Problem> {
        self.count_place(caller, seat).await?;
        let Fate::Paired(game) = self.store.leave_queue(seat, now_ms()).await? else {
            self.news.announce(seat.game(), 1, None);
            return Ok(());
        };

        self.change(game, move |room, now| room.act(seat, Act::LEAVE, now)).await.map(drop)
    }

    async fn count_place(&self, caller: Caller, seat: SeatKey) -> Result<(), Problem> {
        if self.store.has_queued(seat).await? { Ok(()) } else { self.limits.count_game(caller) }
    }

    async fn look_for_partner(self: Arc<Self>, seat: SeatKey) -> Result<Fate, Problem> {
        let lot = getrandom::u32().map_err(|error| Problem::Unavailable(error.to_string()))?;
        let seats = move |other| if lot % 2 == 0 { [seat, other] } else { [other, seat] };
        let game_ms = self.uptime.now_ms().await?;
        let pair = |other| Room::pair(seats(other), game_ms);
        let (fate, partner) = self.store.queue(seat, now_ms(), pair).await?;
        if let (Fate::Paired(game), Some(partner)) = (&fate, partner) {
            tracing::info!(%game, "paired");
            self.metrics.games_opened.inc();
            self.news.announce(partner.game(), 1, None);
        }
        Ok(fate)
    }
}
