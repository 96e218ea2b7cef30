//! Waking the polls that wait for a game, on this server and on the others.
//!
//! News is only a hint. A poll that misses some reads the database at the end of its wait.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use gomoku_online::{GameId, Room};
use tokio::sync::{mpsc, watch};

use crate::peers::{self, Heard};
use crate::store::{self, Store};

const MAX_UNSENT: usize = 10_000;

#[derive(Clone, Default)]
struct Hint {
    /// 0 if anything may have changed.
    version: u32,
    /// The game itself, if this server changed it.
    room: Option<Arc<Room>>,
}

pub(crate) struct News {
    topics: Mutex<HashMap<GameId, watch::Sender<Hint>>>,
    to_others: Option<mpsc::Sender<String>>,
    is_stopping: watch::Sender<bool>,
}

pub(crate) struct Subscription<'a> {
    news: &'a News,
    topic: GameId,
    hints: watch::Receiver<Hint>,
}

/// Why a wait ended.
pub(crate) enum Wake {
    Changed(Arc<Room>),
    LookAgain,
    Stopping,
}

impl News {
    pub(crate) async fn start(database: &str, store: Store) -> Result<Arc<Self>> {
        let (sender, unsent) = mpsc::channel(MAX_UNSENT);
        let news = Arc::new(Self {
            topics: Mutex::default(),
            to_others: store::is_postgres(database).then_some(sender),
            is_stopping: watch::Sender::new(false),
        });
        if news.to_others.is_some() {
            let hearer = Arc::clone(&news);
            peers::listen(database, move |heard| hearer.hear(heard)).await?;
            tokio::spawn(peers::tell(store, unsent));
        }
        Ok(news)
    }

    /// Subscribe before reading, so that no change falls between the two.
    pub(crate) fn subscribe(&self, topic: GameId) -> Subscription<'_> {
        let hints = self.topics().entry(topic).or_default().subscribe();
        Subscription { news: self, topic, hints }
    }

    pub(crate) fn announce(&self, topic: GameId, version: u32, room: Option<Arc<Room>>) {
        self.deliver(topic, Hint { version, room });
        if let Some(others) = &self.to_others {
            others.try_send(format!("{topic}:{version}")).ok();
        }
    }

    /// Ends every wait, now and from now on.
    pub(crate) fn stop(&self) {
        self.is_stopping.send_replace(true);
    }

    fn deliver(&self, topic: GameId, hint: Hint) {
        if let Some(hints) =
            self.topics().get(&topic).filter(|it| it.borrow().version < hint.version)
        {
            hints.send_replace(hint);
        }
    }

    fn topics(&self) -> MutexGuard<'_, HashMap<GameId, watch::Sender<Hint>>> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn hear(&self, heard: Heard) {
        match heard {
            Heard::Word(word) => {
                let (topic, version) = word.split_once(':').unwrap_or_default();
                if let (Ok(topic), Ok(version)) = (topic.parse(), version.parse()) {
                    self.deliver(topic, Hint { version, room: None });
                }
            }
            Heard::Gap => {
                self.topics().values().for_each(|hints| drop(hints.send_replace(Hint::default())));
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
                if hint.version > version || hint.version == 0 {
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
        // Let go under the lock, or two that end together would each leave it to the other.
        self.hints = watch::channel(Hint::default()).1;
        if topics.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            topics.remove(&self.topic);
        }
    }
}
