use gomoku_rules::Action;

/// What a player asks for, and the position that they saw. Sending it twice does it once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    /// How many rematches came before this game.
    pub round: u32,
    /// How many actions its list had.
    pub index: u16,
    pub deed: Deed,
}

/// What a player can do in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// A stone or a choice.
    Move(Action),
    Resign,
    /// Ends a game that has not started, with no result.
    CallOff,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// Offers a rematch, or accepts one.
    Rematch,
    /// Calls off, resigns or withdraws an offer of a rematch, however the game stands by now.
    Leave,
    DeclineRematch,
    /// Asks to have one's last action taken back, with whatever has followed it.
    AskTakeback,
    GrantTakeback,
    DeclineTakeback,
}
