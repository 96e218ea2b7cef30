//! The state of a game, as the server sends it.

use gomoku_rules::{Action, Clock, Game, Player};

use crate::{GameId, Name, Setup, timeouts};

/// No more takebacks are allowed once [`Takebacks::skipped`] reaches this, so that a position's
/// index always fits in a `u16`.
const MAX_SKIPPED: u16 = 10_000;

/// The whole state of an online game at one moment, as sent to one player or spectator.
///
/// Each array of two has the first player's value, and then the second player's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub id: GameId,
    /// A number that increases with every change to the game.
    pub version: u32,
    /// How many rematches came before this game. The first and second players swap roles in each.
    pub round: u32,
    pub setup: Setup,
    /// Whether the players were paired by the Quick match queue, and not through a link.
    pub is_quick: bool,
    /// The days allowed for each move in a correspondence ("slow") game, which has no other clock.
    pub days_a_move: Option<u8>,

    /// Which player the recipient is, or `None` for a spectator.
    pub you: Option<Player>,
    pub names: [Option<Name>; 2],
    /// Whether each player sent a [`Greeting`](crate::Greeting).
    pub(crate) greeted: [bool; 2],

    pub stage: Stage,
    pub game: Game,
    pub clock: Option<Clock>,
    /// The game is under way, but its clock does not start until both players are present.
    pub is_paused: bool,
    /// The time left until the server stops waiting for an opponent to join, a move, or an answer
    /// to a rematch.
    pub due_in_ms: Option<u64>,
    /// Why the game was called off, if the server says.
    pub called_off: Option<CallOff>,

    /// Who is offering a draw.
    pub draw_offer: Option<Player>,
    /// The index at which each player last offered a draw.
    pub(crate) offered_at: [Option<u16>; 2],
    /// Who is asking for a takeback.
    pub takeback_offer: Option<Player>,
    pub(crate) takebacks: Takebacks,
    /// The offer of a draw or a takeback that the last action declined or ignored. The next action
    /// clears it.
    pub closed_offer: Option<ClosedOffer>,

    /// Who is offering a rematch.
    pub rematch_offer: Option<Player>,
    /// Who has declined a rematch. Only they can offer one now.
    pub rematch_declined: Option<Player>,
    /// The player whose absence ended the last offer of a rematch.
    pub absent: Option<Player>,
    /// How many of the earlier rounds each player won.
    pub earlier_wins: [u32; 2],
    pub earlier_draws: u32,
}

/// What a player can ask of the opponent during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
}

/// An offer that was declined, or ignored by making a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClosedOffer {
    pub offer: Offer,
    /// The player who made the offer.
    pub by: Player,
    /// True if the opponent declined it. False if they made a move, perhaps without having seen it.
    pub was_declined: bool,
}

/// What a game remembers of its takebacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Takebacks {
    /// The position index at which each player last asked for a takeback.
    pub(crate) asked_at: [Option<u16>; 2],
    /// The index of the position that the last takeback led to.
    pub(crate) granted_at: Option<u16>,
    /// The position's [`index`](Snapshot::index) minus the number of actions. Each takeback raises
    /// it.
    pub(crate) skipped: u16,
}

/// Why a game was called off before both players had acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallOff {
    /// Nobody joined in time.
    Expired,
    /// A player's first move did not come in time.
    NotStarted,
    /// A player called the game off, or left.
    Cancelled,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A seat is free.
    Waiting,
    /// Both seats are taken, but one player or both have not acted yet, so the clocks are stopped.
    Starting,
    Playing,
    Over,
    CalledOff,
}

impl Stage {
    /// Whether moves can be played.
    pub const fn is_live(self) -> bool {
        matches!(self, Self::Starting | Self::Playing)
    }

    /// Whether the game is over, or was called off.
    pub const fn has_ended(self) -> bool {
        matches!(self, Self::Over | Self::CalledOff)
    }
}

impl Snapshot {
    pub(crate) fn new(id: GameId, setup: Setup) -> Self {
        Self {
            id,
            version: 1,
            round: 0,
            setup,
            is_quick: false,
            you: None,
            stage: Stage::Waiting,
            game: Game::new(setup.settings),
            clock: setup.clock.map(Clock::new),
            due_in_ms: None,
            draw_offer: None,
            offered_at: [None; 2],
            rematch_offer: None,
            earlier_wins: [0; 2],
            earlier_draws: 0,
            rematch_declined: None,
            called_off: None,
            days_a_move: None,
            names: [None; 2],
            greeted: [false; 2],
            is_paused: false,
            absent: None,
            takeback_offer: None,
            takebacks: Takebacks::default(),
            closed_offer: None,
        }
    }

    /// This snapshot with its clock and deadline advanced by `elapsed_ms`. A clock that reaches
    /// zero does not end the game here, since only the server can do that.
    #[must_use]
    pub fn after(mut self, elapsed_ms: u64) -> Self {
        self.due_in_ms = self.due_in_ms.map(|due| due.saturating_sub(elapsed_ms));
        if self.is_running()
            && let Some(clock) = &mut self.clock
            && let Some(player) = self.game.to_act()
        {
            clock.spend(player, elapsed_ms);
        }
        self
    }

    /// Whether time counts against the player to act.
    pub fn is_running(&self) -> bool {
        self.stage == Stage::Playing && !self.is_paused
    }

    /// How long an action may take until both players have acted.
    pub fn start_limit_ms(&self) -> u64 {
        if self.is_quick { timeouts::START_QUICK_MS } else { timeouts::START_BY_LINK_MS }
    }

    /// Whether a rematch can be offered: after a game, or after a rematch that was called off.
    pub fn is_between_games(&self) -> bool {
        let is_called_off_rematch = self.stage == Stage::CalledOff && self.round > 0;
        self.stage == Stage::Over || is_called_off_rematch
    }

    /// Whether the server needs to know if the players are present. It does while a clock waits to
    /// start and while a rematch is on offer, but never in a correspondence game.
    pub(crate) fn tracks_presence(&self) -> bool {
        if self.days_a_move.is_some() {
            return false;
        }
        let clock_is_waiting = !self.is_quick && (self.stage == Stage::Starting || self.is_paused);
        clock_is_waiting || self.rematch_offer.is_some()
    }

    /// The number that identifies the current position. An [`Act`](crate::Act) must carry it.
    ///
    /// It is the number of actions so far, except that a takeback raises it too. No number is ever
    /// used for two positions, so a delayed copy of an act can't be applied to the wrong one.
    pub fn index(&self) -> u16 {
        self.index_of(&self.game)
    }

    /// The index of `game`, which is this snapshot's game with perhaps more actions played on it.
    pub(crate) fn index_of(&self, game: &Game) -> u16 {
        (game.history().len() as u16).saturating_add(self.takebacks.skipped)
    }

    /// Who acted in the position with this index, and what they did.
    pub(crate) fn action_at(&self, index: u16) -> Option<(Player, Action)> {
        let number = index.checked_sub(self.takebacks.skipped)?;
        self.game.history().get(usize::from(number)).copied()
    }

    /// Whether a player may offer a draw now. Each may do so once in a position, so that a delayed
    /// copy of the request can't renew an offer that was declined.
    pub fn may_offer_draw(&self, player: Player) -> bool {
        self.stage == Stage::Playing
            && self.draw_offer.is_none()
            && self.offered_at[player as usize] != Some(self.index())
    }

    /// Whether the game allows takebacks. Both players must have sent a greeting, which they never
    /// do in a Quick match.
    pub fn has_takebacks(&self) -> bool {
        self.greeted == [true; 2]
    }

    /// Whether a player may ask for a takeback now. Each may do so once in a position.
    pub fn may_ask_takeback(&self, player: Player) -> bool {
        self.has_takebacks()
            && self.stage == Stage::Playing
            && self.takeback_offer.is_none()
            && self.actions_kept_by_takeback(player).is_some()
            && self.takebacks.asked_at[player as usize] != Some(self.index())
            && self.takebacks.skipped < MAX_SKIPPED
    }

    /// How many actions came before this player's last one. None if they have not acted.
    pub(crate) fn actions_kept_by_takeback(&self, player: Player) -> Option<usize> {
        self.game.history().iter().rposition(|&(by, _)| by == player)
    }

    /// Whether a takeback was the last thing to change the board.
    pub fn was_taken_back(&self) -> bool {
        self.takebacks.granted_at == Some(self.index())
    }
}
