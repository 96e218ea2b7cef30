use gomoku_rules::{Clock, Game, Player};

use crate::{GameId, Setup, patience};

/// A whole game at one moment, as one visitor sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    pub id: GameId,
    /// Grows with every change.
    pub version: u32,
    /// How many rematches came before this game. The seats change places at each.
    pub round: u32,
    pub setup: Setup,
    pub is_quick: bool,
    /// None for a visitor who only watches.
    pub you: Option<Player>,
    pub stage: Stage,
    pub game: Game,
    pub clock: Option<Clock>,
    /// Until the server stops waiting for the next step.
    pub due_in_ms: Option<u64>,
    pub draw_offer: Option<Player>,
    /// By player: how many actions the list had at their last offer of a draw.
    pub(crate) offered_at: [Option<u16>; 2],
    pub rematch_offer: Option<Player>,
    /// By player, in the earlier rounds.
    pub earlier_wins: [u32; 2],
    pub earlier_draws: u32,
    /// Who has declined a rematch. Only they can offer one now.
    pub rematch_declined: Option<Player>,
    /// Why it was called off, if the server says.
    pub called_off: Option<CallOff>,
}

/// Why a game ended before it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CallOff {
    /// Nobody joined in time.
    Expired,
    /// A player's first move did not come in time.
    NotStarted,
    /// A player chose to.
    Cancelled,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A seat is free.
    Waiting,
    /// A player has yet to act, so the clocks stand still.
    Starting,
    Playing,
    Over,
    CalledOff,
}

impl Stage {
    /// Whether the game takes moves.
    pub const fn is_live(self) -> bool {
        matches!(self, Self::Starting | Self::Playing)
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
        }
    }

    /// The same game with its clocks run on. Only the server says that time is up.
    #[must_use]
    pub fn after(mut self, elapsed_ms: u64) -> Self {
        self.due_in_ms = self.due_in_ms.map(|due| due.saturating_sub(elapsed_ms));
        if let (Stage::Playing, Some(clock), Some(player)) =
            (self.stage, &mut self.clock, self.game.to_act())
        {
            clock.spend(player, elapsed_ms);
        }
        self
    }

    /// How long an action may take until both players have acted.
    pub fn start_limit_ms(&self) -> u64 {
        if self.is_quick { patience::START_QUICK_MS } else { patience::START_BY_LINK_MS }
    }

    /// The index of the next action.
    pub fn index(&self) -> u16 {
        self.game.history().len() as u16
    }

    /// Whether the player's offer of a draw was declined, and nothing has been played since.
    pub fn was_draw_declined(&self, player: Player) -> bool {
        let since = self.offered_at[player as usize]
            .and_then(|at| self.game.history().get(usize::from(at)..));
        let is_latest = since.is_some_and(|since| match since {
            [] => true,
            [own @ .., last] => last.0 != player && own.iter().all(|it| it.0 == player),
        });
        self.stage == Stage::Playing && self.draw_offer.is_none() && is_latest
    }

    /// A player has one offer in each position, so a late copy can't renew one that was declined.
    pub fn may_offer_draw(&self, player: Player) -> bool {
        self.stage == Stage::Playing
            && self.draw_offer.is_none()
            && self.offered_at[player as usize] != Some(self.index())
    }
}
