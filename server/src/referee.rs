//! Reading and changing games. The database is the only truth, so servers need not know each other.

use std::sync::Arc;
use std::time::Duration;

use gomoku_online::{GameId, Greeting, Problem, Room, SeatKey, Setup};

use crate::limits::{Caller, Limits};
use crate::metrics::Metrics;
use crate::news::News;
use crate::now_ms;
use crate::store::Store;
use crate::uptime::Uptime;

const SWEEP_PERIOD: Duration = Duration::from_secs(60);

pub(crate) struct Referee {
    pub(crate) store: Store,
    pub(crate) uptime: Arc<Uptime>,
    pub(crate) news: Arc<News>,
    pub(crate) limits: Limits,
    pub(crate) metrics: Metrics,
}

impl Referee {
    pub(crate) async fn create(
        self: &Arc<Self>,
        caller: Caller,
        host: SeatKey,
        setup: Setup,
        greeting: Option<Greeting>,
    ) -> Result<Arc<Room>, Problem> {
        let room = Room::open(host, setup, greeting, self.uptime.now_ms().await?)?;
        match self.read(host.game()).await {
            Err(Problem::NoGame) => self.limits.count_game(caller)?,
            repeated => return repeated,
        }
        self.store.add(&room).await?;
        tracing::info!(game = %host.game(), "opened");
        self.metrics.games_opened.inc();
        self.read(host.game()).await
    }

    pub(crate) async fn read(self: &Arc<Self>, id: GameId) -> Result<Arc<Room>, Problem> {
        self.change(id, |_, _| Ok(())).await
    }

    /// Applies a change to the latest version, and commits it before it returns. A deadline that
    /// has passed is committed too, even if the change is refused.
    pub(crate) async fn change(
        self: &Arc<Self>,
        id: GameId,
        change: impl Fn(&mut Room, u64) -> Result<(), Problem> + Send + 'static,
    ) -> Result<Arc<Room>, Problem> {
        let referee = Arc::clone(self);
        to_the_end(async move {
            loop {
                let (stored, written) = referee.store.room(id).await?;
                let now = referee.uptime.now_ms().await?;
                let mut room = stored.clone();
                room.apply_deadline(now);
                let result = change(&mut room, now);
                let room = Arc::new(room);
                if *room != stored && !referee.store.replace(written, &room).await? {
                    continue;
                } else if room.version() != stored.version() {
                    referee.news.announce(id, room.version(), Some(Arc::clone(&room)));
                }
                return result.map(|()| room);
            }
        })
        .await
    }

    pub(crate) async fn sweep(&self) {
        if let Ok(games) =
            self.store.sweep(now_ms(), self.uptime.estimate_ms(), self.limits.max_games()).await
        {
            self.limits.take_stock(games);
            self.metrics.games.set(games.cast_signed());
        }
    }

    pub(crate) async fn keep_sweeping(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP_PERIOD).await;
            self.sweep().await;
        }
    }
}

/// A request's work is dropped when its client hangs up. This work is not, so that nothing is
/// committed without its news.
pub(crate) async fn to_the_end<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(work).await.map_err(|_| Problem::Unavailable("the server failed".into()))?
}
