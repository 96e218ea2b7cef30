//! Requests that wait for news: of one game, or of all that a device has.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::select_all;
use gomoku_online::{GameId, Poll, PollAnswer, PolledGame, Problem, Room, SeatKey, timeouts};

use crate::limits::Caller;
use crate::news::Wake;
use crate::referee::Referee;

/// How long a request waits for news.
pub(crate) const HOLD: Duration = Duration::from_millis(timeouts::HOLD_MS);

/// A game that the database has, unless this server can't read it.
type Rooms = HashMap<GameId, Option<Arc<Room>>>;

/// A seat, and whether its player is looking at something else.
pub(crate) type Visit = Option<(SeatKey, bool)>;

impl Referee {
    /// Reads a game, and notes where its player is.
    pub(crate) async fn visit(
        self: &Arc<Self>,
        id: GameId,
        visit: Visit,
    ) -> Result<Arc<Room>, Problem> {
        self.change(id, move |room, now| {
            attend(room, visit, now);
            Ok(())
        })
        .await
    }

    /// The game once its version is above `after`, or as it stands when the wait is over.
    pub(crate) async fn poll(
        self: &Arc<Self>,
        caller: Caller,
        id: GameId,
        visit: Visit,
        after: u32,
    ) -> Result<Arc<Room>, Problem> {
        let _waiting = self.limits.count_poll(caller)?;
        let mut subscription = self.news.subscribe(id);
        let until = Instant::now() + HOLD;
        let mut room = self.visit(id, visit).await?;
        while room.version() <= after && Instant::now() < until {
            room = match subscription.wait(room.version(), self.longest_wait(&room, until)).await {
                Wake::Changed(room) => room,
                Wake::LookAgain => self.read(id).await?,
                Wake::Stopping => break,
            };
        }
        Ok(room)
    }

    /// The games that are not as the poll has them, as soon as there is one or the wait is over.
    pub(crate) async fn poll_many(
        self: &Arc<Self>,
        caller: Caller,
        Poll { games }: &Poll,
    ) -> Result<PollAnswer, Problem> {
        let _waiting = self.limits.count_poll(caller)?;
        let mut subscriptions = Vec::from_iter(games.iter().map(|it| self.news.subscribe(it.id)));
        let until = Instant::now() + HOLD;
        let mut rooms = self.visit_many(games, |it| Some((it.token.key(), it.is_away))).await?;
        loop {
            let digest = digest(games, &rooms, self.uptime.estimate_ms());
            if digest != PollAnswer::default() || Instant::now() >= until {
                return Ok(digest);
            }
            let waits = subscriptions.iter_mut().zip(games).map(|(subscription, game)| {
                let (version, longest) = match &rooms[&game.id] {
                    Some(room) => (room.version(), self.longest_wait(room, until)),
                    None => (u32::MAX, until.saturating_duration_since(Instant::now())),
                };
                Box::pin(subscription.wait(version, longest))
            });
            let (wake, ..) = select_all(Vec::from_iter(waits)).await;
            match wake {
                Wake::Changed(room) => drop(rooms.insert(room.id(), Some(room))),
                Wake::LookAgain => rooms = self.visit_many(games, |_| None).await?,
                Wake::Stopping => return Ok(digest),
            }
        }
    }

    /// One read for all, and a write only for those that the time or the visit changes.
    async fn visit_many(
        self: &Arc<Self>,
        games: &[PolledGame],
        visit: fn(&PolledGame) -> Visit,
    ) -> Result<Rooms, Problem> {
        let stored = self.store.rooms(&Vec::from_iter(games.iter().map(|it| it.id))).await?;
        let now_ms = self.uptime.now_ms().await?;
        let mut rooms = Rooms::new();
        for (game, stored) in games.iter().filter_map(|it| Some((it, stored.get(&it.id)?))) {
            let mut room = stored.clone();
            room.iter_mut().for_each(|room| attend(room, visit(game), now_ms));
            let room = match room == *stored {
                true => room.map(Arc::new),
                false => Some(self.visit(game.id, visit(game)).await?),
            };
            rooms.insert(game.id, room);
        }
        Ok(rooms)
    }

    /// Until the poll's end, or the game's deadline if that comes first.
    fn longest_wait(&self, room: &Room, until: Instant) -> Duration {
        let left = until.saturating_duration_since(Instant::now());
        room.deadline_ms().map_or(left, |deadline_ms| left.min(self.uptime.until(deadline_ms)))
    }
}

fn attend(room: &mut Room, visit: Visit, now_ms: u64) {
    match visit {
        Some((seat, is_away)) => room.note_presence(seat, is_away, now_ms),
        None => room.apply_deadline(now_ms),
    }
}

fn digest(games: &[PolledGame], rooms: &Rooms, now_ms: u64) -> PollAnswer {
    let mut digest = PollAnswer::default();
    for &PolledGame { id, token, after, .. } in games {
        match rooms.get(&id) {
            None => digest.gone.push(id),
            Some(Some(room)) if Some(room.version()) != after => {
                digest.games.push(room.seen_by(Some(token.key()), now_ms));
            }
            Some(_) => {}
        }
    }
    digest
}
