use gomoku_online::Name;
use gomoku_rules::Action;

use crate::game::{LibraryGame, Mode, Options, Series, Side};

/// A request about a local game: against the computer, or between two people on one device.
#[derive(Clone, Debug)]
pub(crate) enum PlayMessage {
    Continue(Mode),
    /// Shows the options screen for a new game, with these values selected.
    Draft(Options),
    /// Starts a game. If that would discard an unfinished game or a series score, it asks first.
    Start(Options),
    /// Starts a game without asking.
    Replace(Options),
    /// Continues this game's position against the computer. If that would discard an unfinished
    /// game, it asks first.
    PlayFrom(Box<LibraryGame>),
    Begin(Box<Series>),
    /// Uses help such as a hint. If that would make the game unrated, it asks the user first.
    AskFor(Aid),
    Use(Aid),
    HideThreats,
    OfferDraw(Side),
    Resign(Side),
    /// Ends the game, once the players have confirmed the draw or the resignation.
    End(Action),
    /// Withdraws the question about a draw or a resignation.
    PlayOn,
    AskForName(Side),
    Name(Side, Option<Name>),
}

/// A kind of help that a player can use during a game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aid {
    Undo,
    Hint,
    Threats,
}
