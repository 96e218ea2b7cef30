//! Messages between the servers that share a PostgreSQL database, by `LISTEN` and `NOTIFY`.

use std::convert::Infallible;
use std::time::Duration;

use anyhow::{Context, Result};
use sqlx::Executor;
use sqlx::postgres::PgListener;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::store::Store;

const CHANNEL: &str = "gomoku";
/// So many messages always fit in PostgreSQL's limit of 8,000 bytes.
const MESSAGES_A_NOTIFICATION: usize = 200;
const RETRY_PAUSE: Duration = Duration::from_millis(250);
/// After this much silence the connection is pinged, and it has as long again to answer.
const PING_PERIOD: Duration = Duration::from_secs(2);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(3);

pub(crate) enum PeerEvent<'a> {
    Message(&'a str),
    /// The connection was down, and the messages that were sent meanwhile are lost.
    Reconnected,
}

/// Returns once it is listening. It goes on in a task of its own, through any number of failures.
pub(crate) async fn listen(
    database: &str,
    on_event: impl Fn(PeerEvent) + Send + Sync + 'static,
) -> Result<()> {
    let mut listener = connect(database).await.context("can't listen to PostgreSQL")?;
    let database = database.to_owned();
    tokio::spawn(async move {
        loop {
            let Err(error) = receive_until_failure(listener, &on_event).await;
            tracing::warn!(%error, "lost the connection that hears the other servers");
            // A listener that has met an error can't be trusted to connect again by itself.
            listener = reconnect(&database).await;
            on_event(PeerEvent::Reconnected);
        }
    });
    Ok(())
}

/// Sends each message to every server that listens, and tries until the database has taken it.
/// Messages are sent in batches with spaces between them, so none may hold a space.
pub(crate) async fn keep_sending(store: Store, mut unsent: mpsc::Receiver<String>) {
    let mut batch = Vec::new();
    while unsent.recv_many(&mut batch, MESSAGES_A_NOTIFICATION).await > 0 {
        let payload = batch.join(" ");
        batch.clear();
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

async fn reconnect(database: &str) -> PgListener {
    loop {
        if let Ok(listener) = connect(database).await {
            return listener;
        }
        sleep(RETRY_PAUSE).await;
    }
}

async fn receive_until_failure(
    mut listener: PgListener,
    on_event: impl Fn(PeerEvent),
) -> Result<Infallible> {
    // Listening again changes nothing, so it serves as a ping.
    let ping = format!("LISTEN {CHANNEL}");
    loop {
        let Ok(received) = timeout(PING_PERIOD, listener.try_recv()).await else {
            timeout(PING_PERIOD, listener.execute(ping.as_str())).await??;
            continue;
        };
        let notification = received?.context("it was closed")?;
        for message in notification.payload().split(' ') {
            on_event(PeerEvent::Message(message));
        }
    }
}
