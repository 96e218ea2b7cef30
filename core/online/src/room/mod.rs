mod deeds;

use gomoku_rules::{Player, WinRule};

use self::deeds::{ClockStart, apply, await_move, is_repeat, run_out, start};
use crate::{Act, Deed, GameId, Greeting, Problem, SeatKey, Setup, Snapshot, Stage, patience};

/// A player's presence is renewed no more often than this, since each time costs a write.
const RENEWAL_MS: u64 = patience::HOLD_MS / 2;

/// The referee of one game and its rematches. Times are the server's, in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// As of `since_ms`.
    pub(crate) state: Snapshot,
    pub(crate) since_ms: u64,
    /// By player.
    pub(crate) seats: [Option<SeatKey>; 2],
    /// By player: until when they count as there. One who has never said always does.
    pub(crate) here_until_ms: [Option<u64>; 2],
    /// How many of the game's first actions came before its clock started.
    pub(crate) untimed_actions: usize,
}

fn conflict(why: impl ToString) -> Problem {
    Problem::Conflict(why.to_string())
}

impl Room {
    /// A game that waits for its second player.
    pub fn open(host: SeatKey, setup: Setup, now_ms: u64) -> Self {
        let mut seats = [None; 2];
        seats[setup.host as usize] = Some(host);
        let mut state = Snapshot::new(host.game(), setup);
        state.due_in_ms = Some(patience::JOIN_MS);
        Self { state, since_ms: now_ms, seats, here_until_ms: [None; 2], untimed_actions: 0 }
    }

    /// The same, for a host who may have sent a greeting.
    pub fn open_with(
        host: SeatKey,
        setup: Setup,
        greeting: Option<Greeting>,
        now_ms: u64,
    ) -> Result<Self, Problem> {
        let mut room = Self::open(host, setup, now_ms);
        room.state.days_a_move = greeting.and_then(|greeting| greeting.days);
        if room
            .state
            .days_a_move
            .is_some_and(|days| setup.clock.is_some() || !Greeting::DAYS.contains(&days))
        {
            return Err(Problem::Garbled(
                "a slow game has 1, 3 or 7 days a move, and no clock".into(),
            ));
        }
        room.greet(setup.host, greeting, now_ms);
        Ok(room)
    }

    /// A Quick match between the first player and the second.
    pub fn pair(seats: [SeatKey; 2], now_ms: u64) -> Self {
        let mut state = Snapshot::new(seats[0].game_with(seats[1]), Setup::quick());
        state.is_quick = true;
        start(&mut state);
        Self {
            state,
            since_ms: now_ms,
            seats: seats.map(Some),
            here_until_ms: [None; 2],
            untimed_actions: 0,
        }
    }

    /// The id in its link.
    pub fn id(&self) -> GameId {
        self.state.id
    }

    /// It rises with every change that a player can see.
    pub fn version(&self) -> u32 {
        self.state.version
    }

    /// When [`settle`](Self::settle) next has something to do.
    pub fn deadline_ms(&self) -> Option<u64> {
        let due = self.since_ms.saturating_add(self.state.due_in_ms?);
        Some(self.first_to_go().map_or(due, |(until, _)| until.min(due)))
    }

    /// When a server may forget it.
    pub fn expiry_ms(&self) -> u64 {
        self.deadline_ms().unwrap_or(self.since_ms).saturating_add(patience::EXPIRY_MS)
    }

    /// From when it holds nothing that a player would miss, if it does not get under way before.
    /// A server that is full forgets such rooms first.
    pub fn abandoned_ms(&self) -> Option<u64> {
        let has_begun =
            self.state.round > 0 || matches!(self.state.stage, Stage::Playing | Stage::Over);
        if has_begun { None } else { Some(self.deadline_ms().unwrap_or(self.since_ms)) }
    }

    /// The room as the holder of a seat sees it, or else a watcher.
    pub fn seen_by(&self, key: Option<SeatKey>, now_ms: u64) -> Snapshot {
        Snapshot { you: key.and_then(|key| self.seat(key)), ..self.state_at(now_ms) }
    }

    /// Fails for a visitor with no seat who has not named, between commas, a rule that it needs.
    pub fn admits(&self, key: Option<SeatKey>, knows: &str) -> Result<(), Problem> {
        let rule = self.state.setup.settings.rule();
        let is_known = rule != WinRule::Renju || knows.split(',').any(|name| name == rule.name());
        if is_known || key.and_then(|key| self.seat(key)).is_some() {
            Ok(())
        } else {
            Err(Problem::Needs(rule.name()))
        }
    }

    /// Ends whatever was waited for, if its deadline has passed.
    pub fn settle(&mut self, now_ms: u64) {
        let Some(deadline) = self.deadline_ms().filter(|&deadline| deadline <= now_ms) else {
            return;
        };
        let mut next = self.state_at(deadline);
        let absent = self.first_to_go().filter(|&(until, _)| until <= deadline);
        run_out(&mut next, absent.map(|(_, player)| player));
        self.commit(next, deadline);
    }

    /// Takes the free seat. For a key that has a seat, it succeeds and does nothing.
    pub fn join(&mut self, key: SeatKey, now_ms: u64) -> Result<(), Problem> {
        self.join_with(key, None, now_ms)
    }

    /// The same, for a guest who may have sent a greeting.
    pub fn join_with(
        &mut self,
        key: SeatKey,
        greeting: Option<Greeting>,
        now_ms: u64,
    ) -> Result<(), Problem> {
        self.settle(now_ms);
        if self.seat(key).is_some() {
            return Ok(());
        } else if self.state.stage != Stage::Waiting {
            return Err(Problem::Full);
        }
        let mut next = self.state_at(now_ms);
        start(&mut next);
        let guest = next.setup.host.other();
        self.seats[guest as usize] = Some(key);
        self.commit(next, now_ms);
        self.greet(guest, greeting, now_ms);
        Ok(())
    }

    /// Takes a poll as a sign that its player is at the board, or else away from it. That starts a
    /// clock, and keeps up an offer of a rematch. It may change the room and not its version.
    pub fn attend(&mut self, key: SeatKey, is_away: bool, now_ms: u64) {
        self.settle(now_ms);
        let Some(player) = self.seat(key).filter(|_| self.state.heeds_presence()) else { return };
        let (until, renewed) =
            (&mut self.here_until_ms[player as usize], now_ms + patience::PRESENCE_MS);
        // One who is offered a rematch is told of it anywhere in the app. One who offers it may look
        // away for a moment.
        let is_here = !is_away || self.state.rematch_offer == Some(player.other());
        if is_here && until.is_none_or(|until| until + RENEWAL_MS <= renewed) {
            *until = Some(renewed);
        } else if !is_here && self.state.rematch_offer.is_none() {
            *until = Some(until.map_or(now_ms, |until| until.min(now_ms)));
        }
        let has_company =
            self.here_until_ms[player.other() as usize].is_none_or(|until| now_ms < until);
        if is_here
            && has_company
            && self.state.is_paused
            && self.state.game.to_act() == Some(player)
        {
            let mut next = Snapshot { is_paused: false, ..self.state.clone() };
            await_move(&mut next);
            self.commit(next, now_ms);
        }
    }

    /// Carries out an act. A repeat succeeds and does nothing.
    pub fn act(&mut self, key: SeatKey, act: Act, now_ms: u64) -> Result<(), Problem> {
        self.settle(now_ms);
        let player = self.seat(key).ok_or(Problem::NotSeated)?;
        let before = self.state_at(now_ms);
        if is_repeat(&before, player, act) {
            return Ok(());
        } else if act.round != before.round && act.deed != Deed::Leave {
            return Err(conflict(format!("this is round {}, not {}", before.round, act.round)));
        }
        let mut next = before.clone();
        let clock_start = ClockStart {
            awaits_opponent: self.here_until_ms[player.other() as usize].is_some(),
            untimed_actions: self.untimed_actions,
        };
        apply(&mut next, player, act, clock_start)?;
        if next.round != before.round {
            self.seats.reverse();
            self.here_until_ms.reverse();
        } else if act.deed == Deed::Rematch {
            self.here_until_ms = [None; 2];
        }
        self.commit(next, now_ms);
        Ok(())
    }

    fn greet(&mut self, player: Player, greeting: Option<Greeting>, now_ms: u64) {
        if let Some(Greeting { name, .. }) = greeting {
            (self.state.names[player as usize], self.state.greeted[player as usize]) = (name, true);
            self.here_until_ms[player as usize] = Some(now_ms + patience::PRESENCE_MS);
        }
    }

    /// While a rematch is on offer: who will first count as gone, and when.
    fn first_to_go(&self) -> Option<(u64, Player)> {
        self.state
            .rematch_offer
            .filter(|_| self.state.heeds_presence() && self.here_until_ms != [None; 2])?;
        let unheard = self.since_ms + patience::PRESENCE_MS;
        let until = |player| (self.here_until_ms[player as usize].unwrap_or(unheard), player);
        Player::ALL.map(until).into_iter().min_by_key(|&(until, _)| until)
    }

    fn seat(&self, key: SeatKey) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.seats[player as usize] == Some(key))
    }

    fn state_at(&self, now_ms: u64) -> Snapshot {
        self.state.clone().after(now_ms.saturating_sub(self.since_ms))
    }

    fn commit(&mut self, next: Snapshot, now_ms: u64) {
        let actions = next.game.history().len();
        if !self.state.is_running() || actions < self.untimed_actions {
            self.untimed_actions = actions;
        }
        self.state = Snapshot { version: next.version + 1, ..next };
        // Another server's clock may be a little behind.
        self.since_ms = self.since_ms.max(now_ms);
    }
}
