//! The rules of Gomoku: the board, the win rules, the shapes and the openings.
//!
//! A [`Game`] is its [`Settings`] plus a list of [`Action`]s.
//!
//! ```
//! use gomoku_rules::{Colour, Game, Settings};
//!
//! let mut game = Game::new(Settings::default());
//! for word in "g7 a1 h7 a2 i7 a3 j7 a4 k7".split(' ') {
//!     game.play(word.parse()?)?;
//! }
//! assert_eq!(game.winning_colour(), Some(Colour::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod clock;
mod colour;
mod foul;
mod game;
mod illegal;
mod neighbours;
mod opening;
mod player;
mod point;
mod settings;
mod shape;
mod size;
mod threat;
mod turn;
mod win_rule;

pub use action::{Action, Choice, NotAMove};
pub use board::{Board, Run};
pub use clock::{Clock, TimeControl};
pub use colour::Colour;
pub use foul::Foul;
pub use game::Game;
pub use illegal::Illegal;
pub use neighbours::{Cell, Neighbours};
pub use opening::{Opening, Restriction};
pub use player::Player;
pub use point::{Direction, Point, Square};
pub use settings::{BadNames, BadSettings, Settings};
pub use shape::{Shape, ShapeTable};
pub use size::Size;
pub use threat::Threat;
pub use turn::{Outcome, Turn};
pub use win_rule::WinRule;
