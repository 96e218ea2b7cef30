use std::sync::Arc;

use gomoku_records::{Overrides, Tree};

use crate::database::Id;
use crate::game::{Filter, LibraryGame};

/// A request to the library page. Each `u32` is a game's number in the library's database.
#[derive(Clone, Debug)]
pub(crate) enum LibraryMessage {
    Open,
    /// Shows another page of games. The number is how many newer games are skipped.
    TurnPage(usize),
    Paste,
    PickFile,
    Review {
        /// The game's row in the list, so that Back can scroll to it.
        row: usize,
        game: Box<LibraryGame>,
    },
    ShowFilter,
    ShowGames,
    Filter(Filter),
    AskForName,
    FilterByName(String),
    AskToDeleteReviewed(Id),
    /// Deletes the game whose review is open, and closes the review.
    DeleteReviewed(Id),
    AskToDeleteUnreadable(u32),
    AskToDelete(Arc<[u32]>),
    Delete(Arc<[u32]>),
    StopDeleting,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ImportMessage {
    Show,
    /// Chooses the board size or the rule for a single imported record that does not state it.
    Choose(Overrides),
    Add,
    Stop,
}

#[derive(Clone, Debug)]
pub(crate) enum BackupMessage {
    Open,
    Write,
    Stop,
    Restore,
    /// Shares the library's games with these numbers as one SGF file.
    ExportGames(Arc<[u32]>),
    ExportBoard(Arc<Tree>),
    /// Shares the exported file with this name again, without rewriting it.
    ShareAgain(String),
}
