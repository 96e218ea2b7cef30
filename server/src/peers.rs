//! Messages between the servers that share a PostgreSQL database, by `LISTEN` and `NOTIFY`.

use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::Executor;
use sqlx::postgres::PgListener;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::store::Store;

const CHANNEL: &str = "gomoku";
/// A notification holds 8,000 bytes.
const WORDS_A_NOTIFICATION: usize = 200;
const RETRY_PAUSE: Duration = Duration::from_millis(250);
/// After this much silence the connection is asked for a sign of life, which it has as long to give.
const HEARTBEAT: Duration = Duration::from_secs(2);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) enum Heard<'a> {
    Word(&'a str),
    /// The connection was down, and what was said meanwhile is lost.
    Gap,
}

/// Returns once it listens. It goes on in a task of its own, through any number of failures.
pub(crate) async fn listen(
    database: &str,
    hear: impl Fn(Heard) + Send + Sync + 'static,
) -> Result<()> {
    let mut listener = connect(database).await.context("can't listen to PostgreSQL")?;
    let database = database.to_owned();
    tokio::spawn(async move {
        loop {
            let Err(error) = receive(listener, &hear).await;
            tracing::warn!(%error, "lost the connection that hears the other servers");
            // A listener that has met an error can't be trusted to connect again by itself.
            listener = loop {
                match connect(&database).await {
                    Ok(listener) => break listener,
                    Err(_) => sleep(RETRY_PAUSE).await,
                }
            };
            hear(Heard::Gap);
        }
    });
    Ok(())
}

/// Sends each word to every server that listens, and tries until the database has it.
pub(crate) async fn tell(store: Store, mut unsent: mpsc::Receiver<String>) {
    let mut words = Vec::new();
    while unsent.recv_many(&mut words, WORDS_A_NOTIFICATION).await > 0 {
        let payload = std::mem::take(&mut words).join(" ");
        while store.notify(CHANNEL, &payload).await.is_err() {
            sleep(RETRY_PAUSE).await;
        }
    }
}

async fn connect(database: &str) -> Result<PgListener> {
    let attempt = async {
        let mut listener = PgListener::connect(database).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(listener)
    };
    timeout(CONNECT_TIMEOUT, attempt).await?
}

async fn receive(
    mut listener: PgListener,
    hear: impl Fn(Heard),
) -> Result<std::convert::Infallible> {
    let again = format!("LISTEN {CHANNEL}");
    loop {
        match timeout(HEARTBEAT, listener.try_recv()).await {
            Ok(received) => {
                let notification = received?.context("it was closed")?;
                notification.payload().split(' ').map(Heard::Word).for_each(&hear);
            }
            Err(_) => {
                timeout(HEARTBEAT, listener.execute(again.as_str())).await??;
            }
        }
    }
}
