//! Waking the polls that wait for a game, on this server and on the others.
//!
//! News is only a hint. A poll that misses some reads the database at the end of its wait.
//!
//! A topic is a game's id. A place in the queue has no game yet, and uses the id that
//! `SeatKey::game` gives it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use gomoku_online::{GameId, Room};
use tokio::sync::{mpsc, watch};

use crate::peers::{self, PeerEvent};
use crate::store::{self, Store};

/// How many messages may wait to go to the other servers. Any more are dropped.
const MAX_UNSENT: usize = 10_000;
/// No game has this version. A hint with it says that anything may have changed.
const UNKNOWN_VERSION: u32 = 0;

/// The latest news of one topic.
#[derive(Clone)]
struct Hint {
    version: u32,
    /// The game itself, if this server changed it. That saves each poll a read of the database.
    room: Option<Arc<Room>>,
}

impl Default for Hint {
    fn default() -> Self {
        Self { version: UNKNOWN_VERSION, room: None }
    }
}

pub(crate) struct News {
    /// The topics that a request is waiting for.
    topics: Mutex<HashMap<GameId, watch::Sender<Hint>>>,
    /// None on SQLite, which can't carry messages between servers.
    to_peers: Option<mpsc::Sender<String>>,
    is_stopping: watch::Sender<bool>,
}

pub(crate) struct Subscription<'a> {
    news: &'a News,
    topic: GameId,
    hints: watch::Receiver<Hint>,
}

/// Why a wait ended.
pub(crate) enum Wake {
    /// This server has changed the game, which now stands so.
    Changed(Arc<Room>),
    /// The time is up, or the game may have changed. Only the database can tell.
    LookAgain,
    /// The server is stopping.
    Stopping,
}

impl News {
    pub(crate) async fn start(database: &str, store: Store) -> Result<Arc<Self>> {
        let (sender, unsent) = mpsc::channel(MAX_UNSENT);
        let news = Arc::new(Self {
            topics: Mutex::default(),
            to_peers: store::is_postgres(database).then_some(sender),
            is_stopping: watch::Sender::new(false),
        });
        if news.to_peers.is_some() {
            let receiver = Arc::clone(&news);
            peers::listen(database, move |event| receiver.on_peer_event(event)).await?;
            tokio::spawn(peers::keep_sending(store, unsent));
        }
        Ok(news)
    }

    /// Subscribe before reading, so that no change falls between the two.
    pub(crate) fn subscribe(&self, topic: GameId) -> Subscription<'_> {
        let hints = self.topics().entry(topic).or_default().subscribe();
        Subscription { news: self, topic, hints }
    }

    /// Wakes whoever waits for this topic with an older version, on any server.
    pub(crate) fn announce(&self, topic: GameId, version: u32, room: Option<Arc<Room>>) {
        self.deliver(topic, Hint { version, room });
        if let Some(to_peers) = &self.to_peers {
            to_peers.try_send(format!("{topic}:{version}")).ok();
        }
    }

    /// Ends every wait, now and from now on.
    pub(crate) fn stop(&self) {
        self.is_stopping.send_replace(true);
    }

    fn deliver(&self, topic: GameId, hint: Hint) {
        let topics = self.topics();
        let Some(hints) = topics.get(&topic) else { return };
        let is_newer = hints.borrow().version < hint.version;
        if is_newer {
            hints.send_replace(hint);
        }
    }

    fn topics(&self) -> MutexGuard<'_, HashMap<GameId, watch::Sender<Hint>>> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn on_peer_event(&self, event: PeerEvent) {
        match event {
            PeerEvent::Message(message) => {
                if let Some((topic, version)) = message.split_once(':')
                    && let Ok(topic) = topic.parse()
                    && let Ok(version) = version.parse()
                {
                    self.deliver(topic, Hint { version, room: None });
                }
            }
            PeerEvent::Reconnected => {
                for hints in self.topics().values() {
                    hints.send_replace(Hint { version: UNKNOWN_VERSION, room: None });
                }
            }
        }
    }
}

impl Subscription<'_> {
    /// Waits for a version above `version`, for `longest` at most.
    pub(crate) async fn wait(&mut self, version: u32, longest: Duration) -> Wake {
        let mut is_stopping = self.news.is_stopping.subscribe();
        let newer = async {
            while self.hints.changed().await.is_ok() {
                let hint = self.hints.borrow_and_update().clone();
                if hint.version > version || hint.version == UNKNOWN_VERSION {
                    return hint.room;
                }
            }
            None
        };
        tokio::select! {
            room = newer => room.map_or(Wake::LookAgain, Wake::Changed),
            () = tokio::time::sleep(longest) => Wake::LookAgain,
            _ = is_stopping.wait_for(|&is_stopping| is_stopping) => Wake::Stopping,
        }
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        let mut topics = self.news.topics();
        // The last subscription removes its topic. Replacing the receiver drops it while the lock is
        // held. Otherwise two that end together could each see the other, and the topic would leak.
        self.hints = watch::channel(Hint::default()).1;
        if topics.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            topics.remove(&self.topic);
        }
    }
}
