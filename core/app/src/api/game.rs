use gomoku_rules::Colour;

use super::board::{BoardView, Status};
use super::controls::{ButtonView, Selectable};

/// A game, or its result, which keeps the board in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct GameView {
    pub title: String,
    pub subtitle: String,
    pub phase: Phase,
    /// The two sides, always in the same order.
    pub seats: Vec<Seat>,
    pub score: ScoreView,
    pub status: Status,
    pub board: BoardView,
    /// What the moment calls for: a colour, a confirmation, or the next game.
    pub choices: Vec<ButtonView>,
    /// Online it asks for a takeback, where there are any. The next two are offline only.
    pub undo: Option<ButtonView>,
    pub hint: Option<ButtonView>,
    pub threats: Option<Selectable>,
    /// The computer takes no draw.
    pub draw: Option<ButtonView>,
    /// A watcher has nothing to resign.
    pub resign: Option<ButtonView>,
    pub settings: ButtonView,
    /// With this the players sit face to face, and the status and buttons above are the first seat's.
    pub far: Option<FarSide>,
}

/// The second seat's status and buttons, to be turned toward it with its clock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct FarSide {
    pub status: Status,
    pub choices: Vec<ButtonView>,
    pub undo: ButtonView,
    pub hint: ButtonView,
    pub threats: Selectable,
    pub draw: ButtonView,
    pub resign: ButtonView,
}

/// Who the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub enum Phase {
    Acting,
    /// Someone who is not at this screen is to act.
    Thinking,
    Over,
}

/// One side's name, colour and clock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Seat {
    pub name: String,
    pub colour: Option<Colour>,
    pub colour_name: String,
    /// This side is to act, or has won.
    pub highlighted: bool,
    pub clock: Option<ClockView>,
    pub spoken: String,
}

/// The time that a side has left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct ClockView {
    /// Such as "4:07".
    pub face: String,
    pub is_low: bool,
}

/// The running score.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct ScoreView {
    /// The wins of each seat, such as "2 – 1".
    pub wins: String,
    pub draws: Option<String>,
    pub spoken: String,
}
