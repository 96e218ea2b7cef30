//! What a move was worth, and why. There are no screens here, and no sentences.
//!
//! - [`judge`] says whether a move meets a [`Goal`]. Reviews and exercises both ask it.
//! - A [`Review`] judges every move of a game, and finds its [`TurningPoint`].
//! - An [`Exercise`] is a position in which the player looks for a move that meets a goal.
//! - A [`Reason`] says what a move does on the board.
//!
//! A review or an exercise never waits for the engine. It has a `request` for a search, which the
//! caller runs where it likes, and an `apply` that takes the answer.
//!
//! ```
//! use gomoku_coach::{Exercise, Goal, KnownMoves, Scope, Stage};
//! use gomoku_rules::{Game, Settings};
//!
//! let mut game = Game::new(Settings::default());
//! for word in "e7 a1 f7 a13 g7 m1".split(' ') {
//!     game.play(word.parse()?)?;
//! }
//! let mut exercise = Exercise::new(game, Goal::WIN, Scope::OneMove, KnownMoves::default());
//! exercise.play("h7".parse()?)?;
//! let reply = exercise.request().unwrap().answer(&|_nodes| false).unwrap();
//! exercise.apply(&reply);
//! assert_eq!(exercise.stage, Stage::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod depth;
mod exercise;
pub mod fouls;
mod judge;
mod position;
mod reason;
mod request;
mod review;
mod tactics;
pub mod threats;

pub use depth::Depth;
pub use exercise::{Exercise, KnownMoves, Scope, Stage};
pub use judge::{Goal, Verdict, judge};
pub use position::followed_by;
pub use reason::Reason;
pub use request::AnalysisRequest;
pub use review::{
    Oversight, Remark, Review, ReviewSearch, SearchKind, TurningPoint, find_turning_point,
    remarks_at_depth,
};
