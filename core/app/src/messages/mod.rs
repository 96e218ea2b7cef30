//! Everything that a button, a dialog or a tap can ask for, as plain data.
//!
//! The messages are defined apart from their pages, so that one page can open another without
//! importing it. `Model::update` hands each message to the code that carries it out.

mod analysis;
mod library;
mod online;
mod play;
mod practice;
mod review;
mod settings;

use gomoku_rules::{Action, Point, Size};

pub(crate) use self::analysis::{AnalysisMessage, AnalysisScreen, BoardSource};
pub(crate) use self::library::{BackupMessage, ImportMessage, LibraryMessage};
pub(crate) use self::online::OnlineMessage;
pub(crate) use self::play::{Aid, PlayMessage};
pub(crate) use self::practice::{LessonMessage, PuzzleMessage, PuzzleSource};
pub(crate) use self::review::ReviewMessage;
pub(crate) use self::settings::SettingsMessage;
use crate::page::Page;
use crate::texts::Text;

#[derive(Clone, Debug)]
pub(crate) enum Message {
    Back,
    /// Opens a page that needs no state set up first. Back then returns to the current page.
    Open(Page),
    /// Shows an alert. Sending it as a message delays it until earlier messages have been handled.
    Alert(Text),
    /// Closes the dialog with Yes or No.
    AnswerDialog {
        agrees: bool,
    },
    Board(BoardMessage),
    Play(PlayMessage),
    Online(OnlineMessage),
    Lesson(LessonMessage),
    Puzzle(PuzzleMessage),
    Review(ReviewMessage),
    Analysis(AnalysisMessage),
    Library(LibraryMessage),
    Import(ImportMessage),
    Backup(BackupMessage),
    Settings(SettingsMessage),
}

/// An input to the board of whichever page is in view.
#[derive(Clone, Copy, Debug)]
pub(crate) enum BoardMessage {
    /// Places a stone. If moves need confirming, the first tap only marks the point.
    Tap(Point),
    /// Plays a move that needs no confirming.
    Act(Action),
    /// Goes to the position with this many stones, as the user drags along the review's chart.
    Scrub(usize),
    /// Opens the form in which a move is typed.
    AskForMove(Size),
    Tell(Query),
}

/// A fact about the board that the user has asked to have described in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    LastMove,
    Threats,
    Stones,
}

/// Implements `From` for `Message`, so that a view can pass a page's own message, such as
/// `PlayMessage::PlayOn`, where a `Message` is expected.
macro_rules! convert_into_message {
    ($($variant:ident($inner:ty)),*) => {$(
        impl From<$inner> for Message {
            fn from(message: $inner) -> Self {
                Self::$variant(message)
            }
        }
    )*};
}

convert_into_message!(
    Board(BoardMessage),
    Play(PlayMessage),
    Online(OnlineMessage),
    Lesson(LessonMessage),
    Puzzle(PuzzleMessage),
    Review(ReviewMessage),
    Analysis(AnalysisMessage),
    Library(LibraryMessage),
    Import(ImportMessage),
    Backup(BackupMessage),
    Settings(SettingsMessage)
);
