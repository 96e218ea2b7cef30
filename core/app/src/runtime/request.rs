use gomoku_online::Invitation;

use crate::game::LibraryGame;

/// Asks for another feature's page. `app.rs` says whose it is.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Settings,
    /// With its number, if it was opened from the library.
    Review(LibraryGame, Option<u32>),
    DeleteGame(u32),
    PlayComputer,
    /// Play on against the computer, from where this game stands.
    PlayFrom(LibraryGame),
    Invitation(Invitation),
}
