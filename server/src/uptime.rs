//! Keeping this server's heartbeat going, and telling the game time from it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gomoku_online::Problem;
use tokio::sync::watch;
use tokio::time::{MissedTickBehavior, interval, timeout};

use crate::heartbeat::{Heartbeat, LONGEST_GAP_MS};
use crate::store::Store;

const PERIOD: Duration = Duration::from_millis(LONGEST_GAP_MS / 2);
/// How long a request waits for a heartbeat that is overdue.
const OVERDUE_TIMEOUT: Duration = Duration::from_secs(4);

pub(crate) struct Uptime {
    latest: watch::Sender<Latest>,
}

/// The last heartbeat that this server wrote.
#[derive(Clone, Copy)]
struct Latest {
    heartbeat: Heartbeat,
    made: Instant,
}

impl Latest {
    fn age_ms(&self) -> u64 {
        self.made.elapsed().as_millis() as u64
    }

    /// The heartbeat as it would be now. Game time stops once the next one is overdue.
    fn now(&self) -> Heartbeat {
        self.heartbeat.after(self.age_ms().min(LONGEST_GAP_MS))
    }
}

impl Uptime {
    pub(crate) async fn start(store: &Store) -> Result<Arc<Self>> {
        let first = beat(store).await.context("can't write to the database")?;
        Ok(Arc::new(Self { latest: watch::Sender::new(first) }))
    }

    pub(crate) async fn keep_beating(self: Arc<Self>, store: Store) {
        let mut ticks = interval(PERIOD);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            if let Ok(latest) = beat(&store).await {
                self.latest.send_replace(latest);
            }
        }
    }

    /// The game time, for changing a game. If the heartbeat is overdue, this waits for the next one,
    /// which shows whether all servers were down, so that time stood still, or only this one.
    pub(crate) async fn now_ms(&self) -> Result<u64, Problem> {
        let mut heartbeats = self.latest.subscribe();
        let fresh = heartbeats.wait_for(|latest| latest.age_ms() <= LONGEST_GAP_MS);
        match timeout(OVERDUE_TIMEOUT, fresh).await {
            Ok(Ok(latest)) => Ok(latest.now().game_ms),
            _ => Err(Problem::Unavailable("the database is not taking writes".into())),
        }
    }

    /// The game time, without waiting. It is good enough for showing a game, but not for changing one.
    pub(crate) fn estimate_ms(&self) -> u64 {
        self.latest.borrow().now().game_ms
    }

    /// How long it will really be until a game's deadline, if no outage comes.
    pub(crate) fn time_until(&self, deadline_ms: u64) -> Duration {
        let now = self.latest.borrow().now();
        if deadline_ms <= now.game_ms {
            return Duration::ZERO;
        }
        Duration::from_millis(deadline_ms - now.game_ms + now.grace_ms)
    }
}

async fn beat(store: &Store) -> Result<Latest, Problem> {
    let (heartbeat, made) = store.beat().await?;
    Ok(Latest { heartbeat, made })
}
