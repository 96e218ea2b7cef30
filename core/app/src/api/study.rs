use gomoku_rules::Colour;

use super::board::{BoardView, Status};
use super::controls::ButtonView;
use super::drawing::Drawing;

/// A screen with a board to study: a review, a puzzle, a lesson or the analysis board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct StudyView {
    pub title: String,
    pub subtitle: String,
    pub status: Status,
    pub board: BoardView,
    /// `previous` and `next` step through the moves if there are any, and otherwise through the puzzles or lessons.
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
    /// The engine's lines. A narrow screen shows only their first moves, in the chart's place.
    pub lines: Vec<LineView>,
    /// The list of moves, shown on a wide screen. Keys and the mouse wheel step through it.
    pub moves: Vec<MoveView>,
    pub tools: Vec<ToolView>,
}

/// A move, and the best play after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct LineView {
    /// The button's label describes the whole line, for a screen reader.
    pub button: ButtonView,
    pub first_move: String,
    /// Such as "57%" or "Wins in 3".
    pub value: String,
    pub replies: String,
    /// Whether this line's moves are being shown on the board.
    pub selected: bool,
}

/// An item of a move list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct MoveView {
    /// The button's label is for a screen reader. `text` is what is shown.
    pub button: ButtonView,
    /// Such as "12. h8?".
    pub text: String,
    pub stone: Option<Colour>,
    /// Whether this is an alternative to the nearest earlier item that is not a variation.
    pub is_variation: bool,
    pub selected: bool,
}

/// A button that is shown as an icon above its label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct ToolView {
    pub button: ButtonView,
    pub icon: ToolIcon,
    /// Whether the tool is switched on. It is `None` for a tool that is not a switch.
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
    /// A study with only its titles, its status, its board, and the Previous and Next buttons.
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
    /// The chart's name for a screen reader, which also reads `value`.
    pub label: String,
    pub value: String,
    /// The game's first position is at the drawing's left edge, and the last at its right.
    pub drawing: Drawing,
    /// Black's lead in each position, starting with the empty board: 100 if Black wins, −100 if White
    /// does, and `None` if the position has not been judged yet.
    pub leads: Vec<Option<i16>>,
    /// The numbers of the stones that were faults.
    pub faults: Vec<u16>,
    /// The number of stones on the board.
    pub stones: u16,
    /// How far the review has come, in percent, while it is running.
    pub progress: Option<u8>,
}
