use gomoku_online::{Invitation, RoomAction, Token};

use crate::game::Options;

/// A request about online play, such as finding an opponent or resigning. Moves are `BoardMessage`s.
#[derive(Clone, Debug)]
pub(crate) enum OnlineMessage {
    Show(Token),
    ShowAll,
    /// Joins the matchmaking queue. If another online game's clock is running, it asks the user
    /// first.
    QuickMatch,
    EnterQueue,
    OpenOptions,
    Draft(Options),
    Invite(Options),
    AskForLink,
    AskForServer,
    Open(Invitation),
    ShareLink(Invitation),
    /// Accepts the open invitation. If the user would then have two clocks running, it asks first.
    Join,
    TakeSeat,
    /// Leaves the open game's lobby. If the user may have sent its link to someone, it asks first.
    Cancel,
    Leave,
    PlayComputer,
    Resign,
    CallOff,
    AskToAcceptDraw,
    Send(RoomAction),
}
