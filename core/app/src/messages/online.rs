use gomoku_online::{Invitation, RoomAction, Token};

use crate::game::Options;

/// Finding an opponent, and what a player says to the server besides moves.
#[derive(Clone, Debug)]
pub(crate) enum OnlineMessage {
    Show(Token),
    ShowAll,
    /// Enters the queue, and asks first if another game's clock is running.
    QuickMatch,
    EnterQueue,
    OpenOptions,
    Draft(Options),
    Invite(Options),
    AskForLink,
    AskForServer,
    Open(Invitation),
    ShareLink(Invitation),
    /// Takes the seat, and asks first if that would make two games on the clock.
    Join,
    TakeSeat,
    /// Leaves, and asks first if a link may have been sent.
    Cancel,
    Leave,
    PlayComputer,
    Resign,
    CallOff,
    AskToAcceptDraw,
    Send(RoomAction),
}
