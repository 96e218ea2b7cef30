//! Connections to the database. One that has failed, or whose work was cut short, is never used again.
//!
//! sqlx's own pool would reuse it, which loses moves. When the disk is full, SQLite rolls back
//! without sqlx knowing, so sqlx runs each later transaction on that connection as a savepoint that
//! never commits. That pool also waits for ever on a connection that has gone silent.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use deadpool::managed::{self, Metrics, Object, RecycleError, RecycleResult};
use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::timeout;

/// Past this wait for a connection, a request is refused.
const WAIT_TIMEOUT: Duration = Duration::from_secs(3);
/// How long an idle connection has to show that it is alive.
const PING_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct Pool(managed::Pool<Connector>);

struct Connector {
    url: String,
    /// SQL that is run on each new connection.
    setup: &'static str,
    /// Raised when a connection is found dead. Those made before it probably died with it.
    generation: AtomicU64,
}

struct Pooled {
    connection: AnyConnection,
    /// The connector's generation when this connection was made.
    generation: u64,
    /// If this is still set when the connection returns to the pool, its work was cancelled half-way.
    is_mid_work: bool,
}

impl Pool {
    /// No connection is made until one is needed.
    pub(crate) fn new(url: String, setup: &'static str, size: usize) -> Result<Self> {
        let connector = Connector { url, setup, generation: AtomicU64::new(0) };
        Ok(Self(managed::Pool::builder(connector).max_size(size).build()?))
    }

    /// Takes a connection out of the pool for good, for work that must have no time limit.
    pub(crate) async fn take_connection(&self) -> Result<AnyConnection> {
        Ok(Object::take(self.get().await?).connection)
    }

    /// Does some work on a connection, and fails if it takes longer than `limit`.
    pub(crate) async fn run<T>(
        &self,
        limit: Duration,
        work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
    ) -> Result<T> {
        let mut pooled = self.get().await?;
        pooled.is_mid_work = true;
        let result = timeout(limit, work(&mut pooled.connection)).await;
        if let Ok(Ok(_)) = result {
            pooled.is_mid_work = false;
        } else {
            // The connection is closed now, and not at its next use, so that its locks are released.
            drop(Object::take(pooled));
        }
        result.with_context(|| format!("no answer in {limit:?}"))?
    }

    /// Closes the idle connections, which lets SQLite move its write-ahead log into the database
    /// file. It does not wait for work that is under way.
    pub(crate) async fn close(&self) {
        let idle = self.0.retain(|_, _| false).removed;
        self.0.close();
        let close_all = async {
            for pooled in idle {
                pooled.connection.close().await.ok();
            }
        };
        timeout(PING_TIMEOUT, close_all).await.ok();
    }

    async fn get(&self) -> Result<Object<Connector>> {
        let result = timeout(WAIT_TIMEOUT, self.0.get())
            .await
            .with_context(|| format!("no connection in {WAIT_TIMEOUT:?}"))?;
        match result {
            Ok(pooled) => Ok(pooled),
            // The database's own message is clearer without the pool's words around it.
            Err(managed::PoolError::Backend(cause)) => Err(anyhow!("{cause}")),
            Err(other) => Err(other.into()),
        }
    }
}

impl managed::Manager for Connector {
    type Type = Pooled;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<Pooled> {
        let generation = self.generation.load(Ordering::Relaxed);
        let mut connection = AnyConnection::connect(&self.url).await?;
        connection.execute(self.setup).await?;
        Ok(Pooled { connection, generation, is_mid_work: false })
    }

    async fn recycle(&self, pooled: &mut Pooled, _: &Metrics) -> RecycleResult<sqlx::Error> {
        if pooled.is_mid_work || pooled.generation != self.generation.load(Ordering::Relaxed) {
            return Err(RecycleError::message("not to be trusted"));
        }
        let Ok(Ok(())) = timeout(PING_TIMEOUT, pooled.connection.ping()).await else {
            tracing::warn!("lost a connection to the database");
            self.generation.fetch_max(pooled.generation + 1, Ordering::Relaxed);
            return Err(RecycleError::message("no answer"));
        };
        Ok(())
    }
}
