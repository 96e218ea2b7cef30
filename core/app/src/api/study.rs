use gomoku_rules::Colour;

use super::board::{BoardView, Status};
use super::controls::ButtonView;
use super::drawing::Drawing;

/// A board of the coach's: a review, a puzzle, a lesson or the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct StudyView {
    pub title: String,
    pub subtitle: String,
    pub status: Status,
    pub board: BoardView,
    /// They step through the moves if there are any, and otherwise through the puzzles or lessons.
    pub previous: ButtonView,
    pub next: ButtonView,
    /// A worded button for the bar, such as the one that stops or resumes a review.
    pub pause: Option<ButtonView>,
    /// Leads to sharing and deleting.
    pub more: Option<ButtonView>,
    pub chart: Option<Chart>,
    pub choices: Vec<ButtonView>,
    /// Opens the position on the analysis board.
    pub analyse: Option<ButtonView>,
    /// The engine's lines. A narrow screen has their first moves where a chart would be.
    pub lines: Vec<LineView>,
    /// The line that the board is on, for a wide screen. Keys and the wheel step through it.
    pub moves: Vec<MoveView>,
    pub tools: Vec<ToolView>,
}

/// A move, and the best play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct LineView {
    /// Its label says all of it, for a screen reader.
    pub button: ButtonView,
    pub first_move: String,
    /// Such as "57%" or "Wins in 3".
    pub value: String,
    pub replies: String,
    /// It is on the board.
    pub selected: bool,
}

/// An item of a move list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct MoveView {
    /// Its label is for a screen reader.
    pub button: ButtonView,
    /// Such as "12. h8?".
    pub text: String,
    pub stone: Option<Colour>,
    /// It could be played in place of the last item that is no variation.
    pub is_variation: bool,
    pub selected: bool,
}

/// An icon over its label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct ToolView {
    pub button: ButtonView,
    pub icon: ToolIcon,
    /// It makes the tool a switch.
    pub selected: Option<bool>,
}

/// What a tool's icon stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub enum ToolIcon {
    Engine,
    Map,
    Book,
    Delete,
    Edit,
    Leave,
    Done,
    Swap,
    BlackStone,
    WhiteStone,
}

impl ToolView {
    /// A tool that does something once.
    pub(crate) fn new(button: ButtonView, icon: ToolIcon) -> Self {
        Self { button, icon, selected: None }
    }

    /// A tool that is on or off.
    pub(crate) fn switch(button: ButtonView, icon: ToolIcon, is_on: bool) -> Self {
        Self { button, icon, selected: Some(is_on) }
    }
}

impl StudyView {
    /// One with only a board, its words, and the two ways to step.
    pub(crate) fn new(
        [title, subtitle]: [String; 2],
        status: Status,
        board: BoardView,
        [previous, next]: [ButtonView; 2],
    ) -> Self {
        Self {
            title,
            subtitle,
            status,
            board,
            previous,
            next,
            pause: None,
            more: None,
            chart: None,
            choices: Vec::new(),
            analyse: None,
            lines: Vec::new(),
            moves: Vec::new(),
            tools: Vec::new(),
        }
    }
}

/// Who stood better through a game. Touching it sends a scrub event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Chart {
    /// Its name and its value, for a screen reader.
    pub label: String,
    pub value: String,
    /// The first position is at its left edge, and the last at its right.
    pub drawing: Drawing,
    /// With each number of stones from none: 100 if Black wins, −100 if White does.
    pub leads: Vec<Option<i16>>,
    /// The numbers of the stones that were faults.
    pub faults: Vec<u16>,
    /// The number of stones on the board.
    pub stones: u16,
    /// In percent, while the analysis runs.
    pub progress: Option<u8>,
}
