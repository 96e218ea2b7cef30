use gomoku_rules::{Action, Clock, Game, Player};
use serde::{Deserialize, Serialize};

use crate::{GameId, Name, Setup, patience};

/// What this crate's rooms can do. The first has no greetings, no presence and no shared poll.
pub(crate) const REVISION: u32 = 2;
/// It keeps an index within its type.
const MAX_SKIPPED: u16 = 10_000;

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
    /// By player: the index at their last offer of a draw.
    pub(crate) offered_at: [Option<u16>; 2],
    pub rematch_offer: Option<Player>,
    /// By player, in the earlier rounds.
    pub earlier_wins: [u32; 2],
    pub earlier_draws: u32,
    /// Who has declined a rematch. Only they can offer one now.
    pub rematch_declined: Option<Player>,
    /// Why it was called off, if the server says.
    pub called_off: Option<CallOff>,
    pub(crate) revision: u32,
    /// In a slow game, which has no other clock.
    pub days_a_move: Option<u8>,
    /// By player.
    pub names: [Option<Name>; 2],
    pub(crate) greeted: [bool; 2],
    /// The game is under way, but its clock waits until both players are there.
    pub is_paused: bool,
    /// Who had gone when the last offer of a rematch lapsed.
    pub absent: Option<Player>,
    pub takeback_offer: Option<Player>,
    pub(crate) takebacks: Takebacks,
    /// Set while the end of an offer is the last thing that has happened.
    pub closed_offer: Option<ClosedOffer>,
}

/// What a player can ask of the opponent during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Draw,
    Takeback,
}

/// An offer that came to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClosedOffer {
    pub offer: Offer,
    /// Who made it.
    pub by: Player,
    /// The opponent said no. Otherwise they moved, perhaps without having seen it.
    pub was_declined: bool,
}

/// An index is never used twice, so that a late copy of an act can't land in another position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Takebacks {
    /// By player: the index at their last request.
    pub(crate) asked_at: [Option<u16>; 2],
    /// The index after the last one that was granted.
    pub(crate) granted_at: Option<u16>,
    /// How far the index is ahead of the number of actions.
    pub(crate) skipped: u16,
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
            revision: REVISION,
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

    /// The same game with its clocks run on. Only the server says that time is up.
    #[must_use]
    pub fn after(mut self, elapsed_ms: u64) -> Self {
        self.due_in_ms = self.due_in_ms.map(|due| due.saturating_sub(elapsed_ms));
        if let (true, Some(clock), Some(player)) =
            (self.is_running(), &mut self.clock, self.game.to_act())
        {
            clock.spend(player, elapsed_ms);
        }
        self
    }

    /// Whether time counts against the player to act.
    pub fn is_running(&self) -> bool {
        self.stage == Stage::Playing && !self.is_paused
    }

    /// Whether its server has no slow games, names or takebacks, and links that last an hour.
    pub fn is_from_old_server(&self) -> bool {
        self.revision < REVISION
    }

    /// How long an action may take until both players have acted.
    pub fn start_limit_ms(&self) -> u64 {
        match (self.is_quick, self.is_from_old_server()) {
            (true, _) => patience::START_QUICK_MS,
            (false, true) => patience::FIRST_START_BY_LINK_MS,
            (false, false) => patience::START_BY_LINK_MS,
        }
    }

    /// Whether a next game can be offered. Calling off a rematch leaves the series as it was.
    pub fn is_between_games(&self) -> bool {
        self.stage == Stage::Over
            || self.stage == Stage::CalledOff && self.round > 0 && !self.is_from_old_server()
    }

    /// Whether anything depends on who is looking at the game.
    pub(crate) fn heeds_presence(&self) -> bool {
        let awaits_clock = !self.is_quick && (self.stage == Stage::Starting || self.is_paused);
        (awaits_clock || self.rematch_offer.is_some())
            && self.days_a_move.is_none()
            && !self.is_from_old_server()
    }

    /// The index of the next action.
    pub fn index(&self) -> u16 {
        self.index_after(&self.game)
    }

    /// The same, for this game or one that goes on from it.
    pub(crate) fn index_after(&self, game: &Game) -> u16 {
        (game.history().len() as u16).saturating_add(self.takebacks.skipped)
    }

    /// The actions from an index on.
    pub(crate) fn since(&self, index: u16) -> Option<&[(Player, Action)]> {
        self.game.history().get(usize::from(index.checked_sub(self.takebacks.skipped)?)..)
    }

    /// A player has one offer in each position, so a late copy can't renew one that was declined.
    pub fn may_offer_draw(&self, player: Player) -> bool {
        self.stage == Stage::Playing
            && self.draw_offer.is_none()
            && self.offered_at[player as usize] != Some(self.index())
    }

    /// Whether both players' apps know of takebacks. A Quick match has none.
    pub fn has_takebacks(&self) -> bool {
        self.greeted == [true; 2]
    }

    /// A player has one request in each position.
    pub fn may_ask_takeback(&self, player: Player) -> bool {
        self.has_takebacks()
            && self.stage == Stage::Playing
            && self.takeback_offer.is_none()
            && self.takeback_keeps(player).is_some()
            && self.takebacks.asked_at[player as usize] != Some(self.index())
            && self.takebacks.skipped < MAX_SKIPPED
    }

    /// How many actions would be left.
    pub(crate) fn takeback_keeps(&self, player: Player) -> Option<usize> {
        self.game.history().iter().rposition(|&(by, _)| by == player)
    }

    /// Whether a takeback was the last thing to change the board.
    pub fn was_taken_back(&self) -> bool {
        self.takebacks.granted_at == Some(self.index())
    }
}
