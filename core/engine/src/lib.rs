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

mod analysis;
mod budget;
mod candidates;
mod careless;
mod computer;
mod hard;
mod level;
mod master;
mod medium;
mod network;
mod outlook;
mod position;
mod potential;
mod renju;
mod rung;
mod search;
mod signature;
mod solver;
mod swap;
mod tactics;
#[cfg(feature = "training")]
pub mod training;
mod variety;
mod vcf;

pub use analysis::{Analysis, analyse};
pub use budget::ShouldStop;
pub use computer::Computer;
pub use level::Level;
pub use outlook::Outlook;
pub use rung::Rung;
pub use search::{Analyser, Helpers, Line, OnRound, Report, Spawn};
pub use signature::signature;
pub use solver::solve;
