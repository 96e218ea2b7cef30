use gomoku_online::Name;
use gomoku_rules::Action;

use crate::game::{LibraryGame, Mode, Options, Series, Side};

/// About a game against the computer, or on the same screen.
#[derive(Clone, Debug)]
pub(crate) enum PlayMessage {
    Continue(Mode),
    /// Opens the options, or changes them.
    Draft(Options),
    /// Starts a game, and asks first if that would lose a game or a score.
    Start(Options),
    /// Starts a game without asking.
    Replace(Options),
    /// Plays on against the computer from where a game stands. It asks first if that would lose a game.
    PlayFrom(Box<LibraryGame>),
    Begin(Box<Series>),
    /// Uses an aid, and asks first if that would keep the game out of the rating.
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

/// What a player can be helped by.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aid {
    Undo,
    Hint,
    Threats,
}
