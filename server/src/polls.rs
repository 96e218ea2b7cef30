//! Requests that wait for news: of one game, or of all that a device has.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::select_all;
use gomoku_online::{GameId, PollAnswer, PolledGame, Problem, Room, SeatKey, timeouts};

use crate::limits::Caller;
use crate::news::{Subscription, Wake};
use crate::referee::Referee;

/// How long a request waits for news.
pub(crate) const HOLD: Duration = Duration::from_millis(timeouts::HOLD_MS);

/// Those of a poll's games that the database has. One that this server can't read is `None`.
type Rooms = HashMap<GameId, Option<Arc<Room>>>;

/// What a request says of where its player is.
#[derive(Clone, Copy)]
pub(crate) struct Presence {
    pub(crate) seat: SeatKey,
    /// The player is looking at something else.
    pub(crate) is_away: bool,
}

impl Referee {
    /// Reads a game, and notes where its player is.
    pub(crate) async fn read_as(
        self: &Arc<Self>,
        id: GameId,
        presence: Option<Presence>,
    ) -> Result<Arc<Room>, Problem> {
        self.change(id, move |room, now_ms| {
            bring_up_to_date(room, presence, now_ms);
            Ok(())
        })
        .await
    }

    /// The game once its version is above `after`, or as it stands when the wait is over.
    pub(crate) async fn poll(
        self: &Arc<Self>,
        caller: Caller,
        id: GameId,
        presence: Option<Presence>,
        after: u32,
    ) -> Result<Arc<Room>, Problem> {
        let _waiting = self.limits.count_poll(caller)?;
        let mut subscription = self.news.subscribe(id);
        let until = Instant::now() + HOLD;
        let mut room = self.read_as(id, presence).await?;
        while room.version() <= after && Instant::now() < until {
            let longest = self.longest_wait(&room, until);
            match subscription.wait(room.version(), longest).await {
                Wake::Changed(changed) => room = changed,
                Wake::LookAgain => room = self.read(id).await?,
                Wake::Stopping => break,
            }
        }
        Ok(room)
    }

    /// Waits until any of the games differs from what the poll says, or the wait is over.
    pub(crate) async fn poll_many(
        self: &Arc<Self>,
        caller: Caller,
        games: &[PolledGame],
    ) -> Result<PollAnswer, Problem> {
        let _waiting = self.limits.count_poll(caller)?;
        let mut subscriptions: Vec<_> =
            games.iter().map(|game| self.news.subscribe(game.id)).collect();
        let until = Instant::now() + HOLD;
        let mut rooms = self.read_many(games, presence_in).await?;
        loop {
            let answer = changes(games, &rooms, self.uptime.estimate_ms());
            if !answer.is_empty() || Instant::now() >= until {
                return Ok(answer);
            }
            match self.wait_for_any(games, &rooms, &mut subscriptions, until).await {
                Wake::Changed(room) => {
                    rooms.insert(room.id(), Some(room));
                }
                // Only a poll's arrival shows where its player is, so this read notes no presence.
                Wake::LookAgain => rooms = self.read_many(games, |_| None).await?,
                Wake::Stopping => return Ok(answer),
            }
        }
    }

    /// `subscriptions` has one for each of the `games`, in the same order.
    async fn wait_for_any(
        &self,
        games: &[PolledGame],
        rooms: &Rooms,
        subscriptions: &mut [Subscription<'_>],
        until: Instant,
    ) -> Wake {
        let mut waits = Vec::new();
        for (game, subscription) in games.iter().zip(subscriptions) {
            let wait = match &rooms[&game.id] {
                Some(room) => subscription.wait(room.version(), self.longest_wait(room, until)),
                // No new version of a game that can't be read is worth waking for.
                None => subscription.wait(u32::MAX, time_left(until)),
            };
            waits.push(Box::pin(wait));
        }
        let (first_wake, ..) = select_all(waits).await;
        first_wake
    }

    /// Reads all the games with one query. Only those that a deadline or a player's presence changes
    /// are then written, one by one.
    async fn read_many(
        self: &Arc<Self>,
        games: &[PolledGame],
        presence_of: fn(&PolledGame) -> Option<Presence>,
    ) -> Result<Rooms, Problem> {
        let ids: Vec<GameId> = games.iter().map(|game| game.id).collect();
        let stored_rooms = self.store.rooms(&ids).await?;
        let now_ms = self.uptime.now_ms().await?;
        let mut rooms = Rooms::new();
        for game in games {
            let Some(stored) = stored_rooms.get(&game.id) else { continue };
            let Some(stored) = stored else {
                rooms.insert(game.id, None);
                continue;
            };
            let presence = presence_of(game);
            let mut updated = stored.clone();
            bring_up_to_date(&mut updated, presence, now_ms);
            let room = if updated == *stored {
                Arc::new(updated)
            } else {
                self.read_as(game.id, presence).await?
            };
            rooms.insert(game.id, Some(room));
        }
        Ok(rooms)
    }

    /// The time until the poll's end, or until the game's deadline if that comes first.
    fn longest_wait(&self, room: &Room, until: Instant) -> Duration {
        match room.deadline_ms() {
            Some(deadline_ms) => time_left(until).min(self.uptime.time_until(deadline_ms)),
            None => time_left(until),
        }
    }
}

pub(crate) fn time_left(until: Instant) -> Duration {
    until.saturating_duration_since(Instant::now())
}

fn presence_in(game: &PolledGame) -> Option<Presence> {
    Some(Presence { seat: game.token.key(), is_away: game.is_away })
}

fn bring_up_to_date(room: &mut Room, presence: Option<Presence>, now_ms: u64) {
    room.apply_deadline(now_ms);
    if let Some(presence) = presence {
        room.note_presence(presence.seat, presence.is_away, now_ms);
    }
}

/// How the rooms differ from what the poll says of them.
fn changes(games: &[PolledGame], rooms: &Rooms, now_ms: u64) -> PollAnswer {
    let mut answer = PollAnswer::default();
    for game in games {
        match rooms.get(&game.id) {
            None => answer.gone.push(game.id),
            Some(Some(room)) if game.after != Some(room.version()) => {
                answer.games.push(room.seen_by(Some(game.token.key()), now_ms));
            }
            // The game is unchanged, or else this server can't read it.
            Some(_) => {}
        }
    }
    answer
}
