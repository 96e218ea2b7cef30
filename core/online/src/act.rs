//! What a player asks of a room.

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
    /// Leaving works in any position, so the round and the index mean nothing here.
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
    /// Calls off, resigns or withdraws an offer of a rematch, whichever fits when it arrives.
    Leave,
    DeclineRematch,
    /// Asks to have one's last action taken back, with whatever has followed it.
    AskTakeback,
    GrantTakeback,
    DeclineTakeback,
}
