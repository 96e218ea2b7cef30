//! The actions that a player sends to an online game.

use gomoku_rules::Action;

/// An action, with the position that the player saw when they chose it.
///
/// The position lets the room recognise a request that arrives twice, and carry it out only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    /// How many rematches came before this game.
    pub round: u32,
    /// The [`index`](crate::Snapshot::index) of the position that the player saw.
    pub index: u16,
    pub action: RoomAction,
}

impl Act {
    /// The request to leave. It is valid in any position, so its round and index are ignored.
    pub const LEAVE: Self = Self { round: 0, index: 0, action: RoomAction::Leave };
}

/// What a player can do in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomAction {
    /// Places a stone, or makes a choice in the opening.
    Move(Action),
    Resign,
    /// Ends a game that has not started, with no result.
    CallOff,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// Offers a rematch, or accepts one.
    Rematch,
    /// Leaves the game. Depending on the game's stage when the request arrives, this calls the game
    /// off, resigns, or withdraws an offer of a rematch.
    Leave,
    DeclineRematch,
    /// Asks to have one's last action taken back, with whatever has followed it.
    AskTakeback,
    GrantTakeback,
    DeclineTakeback,
}
