use gomoku_rules::Colour;

use super::board::{BoardView, Status};
use super::controls::{ButtonView, Selectable};

/// The screen for a game in progress or a finished game. Both show the board.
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
    /// The buttons for the current step: choosing a colour, confirming a stone, or the next game.
    pub choices: Vec<ButtonView>,
    /// The Undo button. Online it asks the opponent for a takeback, if the game allows takebacks.
    /// `hint` and `threats` exist only in offline games.
    pub undo: Option<ButtonView>,
    pub hint: Option<ButtonView>,
    pub threats: Option<Selectable>,
    /// The button that offers a draw. It is `None` against the computer.
    pub draw: Option<ButtonView>,
    /// The Resign button. It is `None` for a spectator.
    pub resign: Option<ButtonView>,
    pub settings: ButtonView,
    /// Set if the players sit face to face. The status and buttons above then belong to the first
    /// seat.
    pub far: Option<FarSide>,
}

/// The second seat's status and buttons in a face-to-face game. A shell rotates them, and that
/// seat's clock, to face the second player.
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
    /// The computer or an online player is to act.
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
    /// The time as text, such as "4:07".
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
