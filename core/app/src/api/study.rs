use super::board::{BoardView, Status};
use super::controls::ButtonView;

/// A board of the coach's: a review, a puzzle or a lesson.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct StudyView {
    pub title: String,
    pub subtitle: String,
    pub status: Status,
    pub board: BoardView,
    /// They step through the chart if there is one, and otherwise through the puzzles or lessons.
    pub previous: ButtonView,
    pub next: ButtonView,
    /// Stops or resumes an analysis.
    pub pause: Option<ButtonView>,
    /// Leads to sharing and deleting.
    pub more: Option<ButtonView>,
    pub chart: Option<Chart>,
    pub choices: Vec<ButtonView>,
}

/// Who stood better through a game. Touching it sends a scrub event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Chart {
    /// Its name and its value, for a screen reader.
    pub label: String,
    pub value: String,
    /// With each number of stones from none: 100 if Black wins, −100 if White does.
    pub leads: Vec<Option<i16>>,
    /// The numbers of the stones that were faults.
    pub faults: Vec<u16>,
    /// The number of stones on the board.
    pub stones: u16,
    /// In percent, while the analysis runs.
    pub progress: Option<u8>,
}
