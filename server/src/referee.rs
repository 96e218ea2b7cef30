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
    /// Opens the host's game. A repeated request finds the game that the first one opened.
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
            Err(problem) => return Err(problem),
            Ok(existing) => return Ok(existing),
        }
        self.store.add(&room).await?;
        tracing::info!(game = %host.game(), "opened");
        self.metrics.games_opened.inc();
        self.read(host.game()).await
    }

    /// Reads a game. If its deadline has passed, that is committed first.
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
        run_to_completion(async move {
            loop {
                let stored = referee.store.room(id).await?;
                let now_ms = referee.uptime.now_ms().await?;
                let mut room = stored.room.clone();
                room.apply_deadline(now_ms);
                let result = change(&mut room, now_ms);
                let room = Arc::new(room);
                if *room != stored.room {
                    let was_replaced = referee.store.replace(stored.json, &room).await?;
                    if !was_replaced {
                        // Another request changed the game first, so start again from its version.
                        continue;
                    }
                }
                if room.version() != stored.room.version() {
                    referee.news.announce(id, room.version(), Some(Arc::clone(&room)));
                }
                return result.map(|()| room);
            }
        })
        .await
    }

    /// Deletes what has expired, and counts the games that are left. The store logs any failure.
    pub(crate) async fn sweep(&self) {
        let game_ms = self.uptime.estimate_ms();
        if let Ok(games) = self.store.sweep(now_ms(), game_ms, self.limits.max_games()).await {
            self.limits.note_stored_games(games);
            self.limits.forget_quiet_callers();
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

/// Runs work in a task of its own. A request's work is otherwise dropped when its client hangs up,
/// which could commit a change and then fail to wake the polls that wait for it.
pub(crate) async fn run_to_completion<T: Send + 'static>(
    work: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    tokio::spawn(work).await.map_err(|_| Problem::Unavailable("the server failed".into()))?
}
