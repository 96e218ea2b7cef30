use std::sync::Arc;

use gomoku_records::{Overrides, Tree};

use crate::database::Id;
use crate::game::{Filter, LibraryGame};

/// Games are named here by their numbers in the library's database.
#[derive(Clone, Debug)]
pub(crate) enum LibraryMessage {
    Open,
    /// Shows the games that follow this many newer ones.
    TurnPage(usize),
    Paste,
    PickFile,
    Review {
        /// Its row on the page, to come back to.
        row: usize,
        game: Box<LibraryGame>,
    },
    ShowFilter,
    ShowGames,
    Filter(Filter),
    AskForName,
    FilterByName(String),
    AskToDeleteReviewed(Id),
    /// Deletes the game whose review is open, and closes that.
    DeleteReviewed(Id),
    AskToDeleteUnreadable(u32),
    AskToDelete(Arc<[u32]>),
    Delete(Arc<[u32]>),
    StopDeleting,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum ImportMessage {
    Show,
    /// Chooses the size or the rule that a lone record leaves out.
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
    /// Shares the file of this name, which has been written already.
    ShareAgain(String),
}
