//! The server's state for one game: its seats, the players' presence, and its deadlines.

mod actions;

use gomoku_rules::Player;

use self::actions::ClockStart;
use crate::{
    Act, GameId, Greeting, Problem, RoomAction, SeatKey, Setup, Snapshot, Stage, timeouts,
};

/// A player's presence is renewed no more often than this, since each time costs a database write.
const RENEWAL_MS: u64 = timeouts::HOLD_MS / 2;

/// The referee of one game and its rematches. Times are the server's, in milliseconds.
///
/// Each array of two has the first player's value, and then the second player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// The game as it stood at `since_ms`.
    pub(crate) state: Snapshot,
    /// When `state` last changed.
    pub(crate) since_ms: u64,
    pub(crate) seats: [Option<SeatKey>; 2],
    /// The time until which each player counts as present. `None` if the player has not reported
    /// presence, in which case the clock does not wait for them.
    pub(crate) here_until_ms: [Option<u64>; 2],
    /// How many of the game's first actions came before its clock started.
    pub(crate) untimed_actions: usize,
}

/// The moment at which a player stops counting as present.
#[derive(Clone, Copy)]
struct Departure {
    player: Player,
    at_ms: u64,
}

fn conflict(why: impl ToString) -> Problem {
    Problem::Conflict(why.to_string())
}

impl Room {
    /// Opens a game that waits for its second player.
    pub fn open(
        host: SeatKey,
        setup: Setup,
        greeting: Option<Greeting>,
        now_ms: u64,
    ) -> Result<Self, Problem> {
        let days_a_move = greeting.and_then(|greeting| greeting.days);
        if let Some(days) = days_a_move
            && (setup.clock.is_some() || !Greeting::DAYS.contains(&days))
        {
            let why = "a slow game has 1, 3 or 7 days a move, and no clock";
            return Err(Problem::Garbled(why.into()));
        }
        let mut state = Snapshot::new(host.game(), setup);
        state.days_a_move = days_a_move;
        state.due_in_ms = Some(timeouts::JOIN_MS);
        let mut room = Self::with_empty_seats(state, now_ms);
        room.take_seat(setup.host, host, greeting, now_ms);
        Ok(room)
    }

    /// Starts a Quick match between the first player and the second.
    pub fn pair([first, second]: [SeatKey; 2], now_ms: u64) -> Self {
        let mut state = Snapshot::new(first.paired_game(second), Setup::quick());
        state.is_quick = true;
        actions::await_first_move(&mut state);
        let mut room = Self::with_empty_seats(state, now_ms);
        room.seats = [Some(first), Some(second)];
        room
    }

    /// The game's id, as used in its link.
    pub fn id(&self) -> GameId {
        self.state.id
    }

    /// A number that rises with every change that a player can see.
    pub fn version(&self) -> u32 {
        self.state.version
    }

    /// The time at which waiting for an opponent to join, a move, or an answer to a rematch times
    /// out.
    pub fn deadline_ms(&self) -> Option<u64> {
        let due_ms = self.since_ms.saturating_add(self.state.due_in_ms?);
        match self.departure_that_ends_rematch_offer() {
            Some(departure) => Some(due_ms.min(departure.at_ms)),
            None => Some(due_ms),
        }
    }

    /// When a server may delete the room.
    pub fn expiry_ms(&self) -> u64 {
        self.idle_from_ms().saturating_add(timeouts::EXPIRY_MS)
    }

    /// The time from which a full server may delete the room early, because its invitation was
    /// cancelled or has expired. `None` once a game has been under way, since the players may want
    /// to see it.
    pub fn abandoned_ms(&self) -> Option<u64> {
        let has_begun =
            self.state.round > 0 || matches!(self.state.stage, Stage::Playing | Stage::Over);
        if has_begun { None } else { Some(self.idle_from_ms()) }
    }

    /// The room as the holder of this key sees it. Anyone without a seat sees it as a watcher.
    pub fn seen_by(&self, key: Option<SeatKey>, now_ms: u64) -> Snapshot {
        let you = key.and_then(|key| self.player_with(key));
        Snapshot { you, ..self.state_at(now_ms) }
    }

    /// If the deadline has passed, calls the game off, ends it on time, or withdraws a rematch
    /// offer.
    pub fn apply_deadline(&mut self, now_ms: u64) {
        let Some(deadline_ms) = self.deadline_ms() else { return };
        if now_ms < deadline_ms {
            return;
        }
        let absent = match self.departure_that_ends_rematch_offer() {
            Some(departure) if departure.at_ms <= deadline_ms => Some(departure.player),
            _ => None,
        };
        let mut next = self.state_at(deadline_ms);
        actions::time_out(&mut next, absent);
        self.commit(next, deadline_ms);
    }

    /// Takes the free seat. For a key that already has a seat, it succeeds and does nothing.
    pub fn join(
        &mut self,
        key: SeatKey,
        greeting: Option<Greeting>,
        now_ms: u64,
    ) -> Result<(), Problem> {
        self.apply_deadline(now_ms);
        if self.player_with(key).is_some() {
            return Ok(());
        }
        if self.state.stage != Stage::Waiting {
            return Err(Problem::Full);
        }
        self.take_seat(self.state.setup.host.other(), key, greeting, now_ms);
        let mut next = self.state_at(now_ms);
        actions::await_first_move(&mut next);
        self.commit(next, now_ms);
        Ok(())
    }

    /// Records, from a player's poll, whether they are at the board or away from it.
    ///
    /// Presence starts a paused clock, and keeps a rematch offer open. It is not part of the
    /// snapshot, so this may change the room without raising its version.
    pub fn note_presence(&mut self, key: SeatKey, is_away: bool, now_ms: u64) {
        self.apply_deadline(now_ms);
        let Some(player) = self.player_with(key) else { return };
        if !self.state.tracks_presence() {
            return;
        }
        // The app shows a rematch offer on every page, so the player who receives one counts as
        // present even when away from the board.
        let is_offered_rematch = self.state.rematch_offer == Some(player.other());
        if !is_away || is_offered_rematch {
            self.renew_presence(player, now_ms);
            self.start_clock_if_ready(player, now_ms);
        } else if self.state.rematch_offer.is_none() {
            // This is skipped for a player who is offering a rematch, so that they can look away
            // for a moment without ending the offer.
            self.end_presence(player, now_ms);
        }
    }

    /// Applies a player's act. An act that has already taken effect succeeds and changes nothing.
    pub fn act(&mut self, key: SeatKey, act: Act, now_ms: u64) -> Result<(), Problem> {
        self.apply_deadline(now_ms);
        let player = self.player_with(key).ok_or(Problem::NotSeated)?;
        if actions::is_repeat(&self.state, player, act) {
            return Ok(());
        }
        let round = self.state.round;
        if act.round != round && act.action != RoomAction::Leave {
            return Err(conflict(format!("this is round {round}, not {}", act.round)));
        }

        let mut next = self.state_at(now_ms);
        let clock_start = ClockStart {
            waits_for_opponent: self.here_until_ms[player.other() as usize].is_some(),
            untimed_actions: self.untimed_actions,
        };
        actions::apply(&mut next, player, act, clock_start)?;
        if next.round != round {
            // A rematch has begun, so the first and the second player swap roles.
            self.seats.reverse();
            self.here_until_ms.reverse();
        } else if act.action == RoomAction::Rematch {
            // A rematch is now on offer. Presence was not tracked during the game, so clear the
            // stale presence times, which would end the offer at once.
            self.here_until_ms = [None; 2];
        }
        self.commit(next, now_ms);
        Ok(())
    }

    fn with_empty_seats(state: Snapshot, now_ms: u64) -> Self {
        Self {
            state,
            since_ms: now_ms,
            seats: [None; 2],
            here_until_ms: [None; 2],
            untimed_actions: 0,
        }
    }

    fn take_seat(&mut self, player: Player, key: SeatKey, greeting: Option<Greeting>, now_ms: u64) {
        let seat = player as usize;
        self.seats[seat] = Some(key);
        if let Some(greeting) = greeting {
            self.state.names[seat] = greeting.name;
            self.state.greeted[seat] = true;
            self.here_until_ms[seat] = Some(now_ms + timeouts::PRESENCE_MS);
        }
    }

    fn player_with(&self, key: SeatKey) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.seats[player as usize] == Some(key))
    }

    fn renew_presence(&mut self, player: Player, now_ms: u64) {
        let here_until_ms = &mut self.here_until_ms[player as usize];
        let renewed_ms = now_ms + timeouts::PRESENCE_MS;
        if here_until_ms.is_none_or(|until_ms| until_ms + RENEWAL_MS <= renewed_ms) {
            *here_until_ms = Some(renewed_ms);
        }
    }

    fn end_presence(&mut self, player: Player, now_ms: u64) {
        let here_until_ms = &mut self.here_until_ms[player as usize];
        if here_until_ms.is_none_or(|until_ms| now_ms < until_ms) {
            *here_until_ms = Some(now_ms);
        }
    }

    /// Starts a paused clock if `player`, who has just been heard from, is the one to act and their
    /// opponent is present. The opponent's poll can't start it, as the player may have left since.
    fn start_clock_if_ready(&mut self, player: Player, now_ms: u64) {
        let opponent_until_ms = self.here_until_ms[player.other() as usize];
        let opponent_is_here = opponent_until_ms.is_none_or(|until_ms| now_ms < until_ms);
        if self.state.is_paused && self.state.game.to_act() == Some(player) && opponent_is_here {
            let mut next = self.state.clone();
            next.is_paused = false;
            actions::await_move(&mut next);
            self.commit(next, now_ms);
        }
    }

    /// Which player's presence expires first, and when, while a rematch is on offer. The offer ends
    /// then, unless that player polls again.
    fn departure_that_ends_rematch_offer(&self) -> Option<Departure> {
        if self.state.rematch_offer.is_none() || !self.state.tracks_presence() {
            return None;
        }
        if self.here_until_ms == [None; 2] {
            return None;
        }
        // A player who has not polled since the offer is taken to have been present when it was made.
        let default_ms = self.since_ms + timeouts::PRESENCE_MS;
        let departures = Player::ALL.map(|player| Departure {
            player,
            at_ms: self.here_until_ms[player as usize].unwrap_or(default_ms),
        });
        departures.into_iter().min_by_key(|departure| departure.at_ms)
    }

    /// The time after which the room stays unchanged unless a player acts.
    fn idle_from_ms(&self) -> u64 {
        self.deadline_ms().unwrap_or(self.since_ms)
    }

    fn state_at(&self, now_ms: u64) -> Snapshot {
        self.state.clone().after(now_ms.saturating_sub(self.since_ms))
    }

    /// Makes `next` the room's state, under a new version.
    fn commit(&mut self, mut next: Snapshot, now_ms: u64) {
        let actions = next.game.history().len();
        if self.state.is_running() {
            // A takeback may have removed some of the untimed actions.
            self.untimed_actions = self.untimed_actions.min(actions);
        } else {
            self.untimed_actions = actions;
        }
        next.version += 1;
        self.state = next;
        // Servers that share a database may have slightly different clocks. Never move this time
        // back.
        self.since_ms = self.since_ms.max(now_ms);
    }
}
