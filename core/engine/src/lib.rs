//! The computer players, and the analysis of positions.
//!
//! [`Computer`] plays by one of four modules, according to its strength: `careless`, `medium`,
//! `hard` or `master`. `master` runs the `search`, which evaluates a `position` with the pattern
//! weights in `tables` or with the neural `network`.
//!
//! ```
//! use gomoku_engine::{Computer, Level};
//! use gomoku_rules::{Game, Settings};
//!
//! let computer = Computer::new(Level::Medium, 7);
//! let action = computer.act(&Game::new(Settings::default()), None, &|_nodes| false);
//! assert_eq!(action, Some("g7".parse()?));
//! # Ok::<(), gomoku_rules::NotAMove>(())
//! ```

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
mod strength;
mod swap;
mod tables;
mod tactics;
#[cfg(feature = "training")]
pub mod training;
mod variety;
mod vcf;

pub use budget::ShouldStop;
pub use computer::Computer;
pub use level::Level;
pub use master::MasterContext;
pub use outlook::Outlook;
pub use rung::Rung;
pub use search::{Analyser, Analysis, Helpers, OnRound, Report, Spawn, Variation, analyse};
pub use signature::signature;
pub use solver::solve;
