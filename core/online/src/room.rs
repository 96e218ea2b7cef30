use gomoku_rules::{Action, Outcome, Player, WinRule};

use crate::{Act, CallOff, Deed, GameId, Problem, SeatKey, Setup, Snapshot, Stage, patience};

/// The referee of one game and its rematches. Times are the server's, in Unix milliseconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// As of `since_ms`.
    pub(crate) state: Snapshot,
    pub(crate) since_ms: u64,
    /// By player.
    pub(crate) seats: [Option<SeatKey>; 2],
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
        Self { state, since_ms: now_ms, seats }
    }

    /// A Quick match between the first player and the second.
    pub fn pair(seats: [SeatKey; 2], now_ms: u64) -> Self {
        let mut state = Snapshot::new(seats[0].game_with(seats[1]), Setup::quick());
        state.is_quick = true;
        start(&mut state);
        Self { state, since_ms: now_ms, seats: seats.map(Some) }
    }

    /// The id in its link.
    pub fn id(&self) -> GameId {
        self.state.id
    }

    /// It rises with every change.
    pub fn version(&self) -> u32 {
        self.state.version
    }

    /// When [`settle`](Self::settle) next has something to do.
    pub fn deadline_ms(&self) -> Option<u64> {
        Some(self.since_ms.saturating_add(self.state.due_in_ms?))
    }

    /// When a server may forget it.
    pub fn expiry_ms(&self) -> u64 {
        self.deadline_ms().unwrap_or(self.since_ms).saturating_add(patience::EXPIRY_MS)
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
        match (next.stage, next.game.to_act()) {
            (Stage::Playing, Some(player)) => {
                play(&mut next, Action::RunOut(player)).expect("a live game can be lost");
            }
            (Stage::Over, _) => (next.rematch_offer, next.due_in_ms) = (None, None),
            (Stage::Waiting, _) => call_off(&mut next, CallOff::Expired),
            _ => call_off(&mut next, CallOff::NotStarted),
        }
        self.commit(next, deadline);
    }

    /// Takes the free seat. For a key that has a seat, it succeeds and does nothing.
    pub fn join(&mut self, key: SeatKey, now_ms: u64) -> Result<(), Problem> {
        self.settle(now_ms);
        if self.seat(key).is_some() {
            return Ok(());
        } else if self.state.stage != Stage::Waiting {
            return Err(Problem::Full);
        }
        let mut next = self.state_at(now_ms);
        start(&mut next);
        self.seats[next.setup.host.other() as usize] = Some(key);
        self.commit(next, now_ms);
        Ok(())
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
        apply(&mut next, player, act)?;
        if next.round != before.round {
            self.seats.reverse();
        }
        self.commit(next, now_ms);
        Ok(())
    }

    fn seat(&self, key: SeatKey) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| self.seats[player as usize] == Some(key))
    }

    fn state_at(&self, now_ms: u64) -> Snapshot {
        self.state.clone().after(now_ms.saturating_sub(self.since_ms))
    }

    fn commit(&mut self, next: Snapshot, now_ms: u64) {
        self.state = Snapshot { version: next.version + 1, ..next };
        // Another server's clock may be a little behind.
        self.since_ms = self.since_ms.max(now_ms);
    }
}

fn is_repeat(state: &Snapshot, player: Player, Act { round, index, deed }: Act) -> bool {
    let history = state.game.history();
    let has_offered = state.offered_at[player as usize] == Some(index);
    let has_agreed = state.game.outcome() == Some(Outcome::AgreedDraw);
    match deed {
        Deed::Leave => {
            matches!(state.stage, Stage::Over | Stage::CalledOff)
                && state.rematch_offer != Some(player)
        }
        _ if round != state.round => deed == Deed::Rematch && round < state.round,
        Deed::Move(action) => history.get(usize::from(index)) == Some(&(player, action)),
        Deed::Resign => history.last() == Some(&(player, Action::Resign(player))),
        Deed::CallOff => state.stage == Stage::CalledOff,
        Deed::OfferDraw => has_offered || has_agreed,
        Deed::AcceptDraw => has_agreed,
        Deed::DeclineDraw => !answers_offer(state, player, index),
        // A late copy must not renew an offer that was declined.
        Deed::Rematch => state
            .rematch_offer
            .map_or(state.rematch_declined == Some(player.other()), |by| by == player),
        Deed::DeclineRematch => state.rematch_offer != Some(player.other()),
    }
}

/// Whether the opponent's offer of a draw stands, and had been made in the position at `index`.
fn answers_offer(state: &Snapshot, player: Player, index: u16) -> bool {
    state.draw_offer == Some(player.other())
        && state.offered_at[player.other() as usize] <= Some(index)
}

fn apply(
    state: &mut Snapshot,
    player: Player,
    Act { index, deed, .. }: Act,
) -> Result<(), Problem> {
    match (deed, state.stage) {
        (Deed::CallOff | Deed::Leave, Stage::Waiting | Stage::Starting) => {
            call_off(state, CallOff::Cancelled);
        }
        (Deed::Leave, Stage::Over) => (state.rematch_offer, state.due_in_ms) = (None, None),
        (Deed::Rematch, Stage::Over) if state.rematch_offer.is_some() => *state = rematch(state),
        (Deed::Rematch, Stage::Over) => {
            (state.rematch_offer, state.due_in_ms) = (Some(player), Some(patience::REMATCH_MS));
        }
        (Deed::DeclineRematch, _) => {
            (state.rematch_offer, state.rematch_declined, state.due_in_ms) =
                (None, Some(player), None);
        }
        (_, Stage::Waiting) => return Err(conflict("nobody has joined yet")),
        (_, Stage::CalledOff) => return Err(conflict("the game was called off")),
        (_, Stage::Over) => return Err(conflict("the game is over")),
        (Deed::CallOff | Deed::Rematch, _) => return Err(conflict("the game is under way")),

        // These three hold even if a move crossed them on the way.
        (Deed::Resign | Deed::Leave, _) => play(state, Action::Resign(player))?,
        (Deed::AcceptDraw | Deed::OfferDraw, _) if answers_offer(state, player, index) => {
            play(state, Action::AgreeDraw)?;
        }
        (Deed::DeclineDraw, _) => state.draw_offer = None,

        (Deed::AcceptDraw, _) => return Err(conflict("no draw is on offer")),
        _ if index != state.index() => {
            return Err(conflict(format!("the next action is {}, not {index}", state.index())));
        }
        (Deed::OfferDraw, _) if state.may_offer_draw(player) => {
            (state.draw_offer, state.offered_at[player as usize]) = (Some(player), Some(index));
        }
        (Deed::OfferDraw, _) => return Err(conflict("a draw can't be offered now")),
        (Deed::Move(action @ (Action::Place(_) | Action::Choose(_))), _)
            if state.game.to_act() == Some(player) =>
        {
            // Playing on declines the opponent's offer.
            state.draw_offer = state.draw_offer.filter(|&by| by == player);
            play(state, action)?;
        }
        (Deed::Move(_), _) => return Err(conflict("it is not this seat's move")),
    }
    Ok(())
}

fn play(state: &mut Snapshot, action: Action) -> Result<(), Problem> {
    state.game.play(action).map_err(conflict)?;
    let Some(next) = state.game.to_act() else {
        (state.stage, state.due_in_ms, state.draw_offer) = (Stage::Over, None, None);
        return Ok(());
    };
    if let (Stage::Playing, Some(clock)) = (state.stage, &mut state.clock) {
        clock.hand_over(&state.game);
    }
    if state.game.history().iter().any(|&(player, _)| player == Player::Second) {
        let limit = state.clock.map_or(patience::UNTIMED_MOVE_MS, |clock| clock.left_ms(next));
        (state.stage, state.due_in_ms) = (Stage::Playing, Some(limit));
    } else {
        start(state);
    }
    Ok(())
}

fn start(state: &mut Snapshot) {
    (state.stage, state.due_in_ms) = (Stage::Starting, Some(state.start_limit_ms()));
}

fn call_off(state: &mut Snapshot, why: CallOff) {
    (state.stage, state.due_in_ms, state.called_off) = (Stage::CalledOff, None, Some(why));
}

fn rematch(last: &Snapshot) -> Snapshot {
    let mut next = Snapshot {
        version: last.version,
        round: last.round + 1,
        is_quick: last.is_quick,
        earlier_wins: last.earlier_wins,
        earlier_draws: last.earlier_draws,
        ..Snapshot::new(last.id, last.setup)
    };
    match last.game.outcome().and_then(Outcome::winner) {
        Some(winner) => next.earlier_wins[winner as usize] += 1,
        None => next.earlier_draws += 1,
    }
    next.earlier_wins.reverse();
    start(&mut next);
    next
}
