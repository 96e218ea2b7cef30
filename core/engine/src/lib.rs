//! The computer players.
//!
//! ```
//! use gomoku_engine::{Computer, Level};
//! use gomoku_rules::{Game, Settings};
//!
//! let computer = Computer::new(Level::Medium, 7);
//! let action = computer.act(&Game::new(Settings::default()), &|_nodes| false);
//! assert_eq!(action, Some("g7".parse()?));
//! # Ok::<(), gomoku_rules::NotAMove>(())
//! ```

mod candidates;
mod computer;
mod hard;
mod level;
mod medium;
mod position;
mod swap;
mod worth;

pub use computer::{Computer, ShouldStop};
pub use level::Level;
