//! The search of Expert, Master and the solver: principal-variation search with iterative
//! deepening, that spends its depth on the moves that look best.
//!
//! `state` defines [`Search`], and most other files add methods to it. To follow a search, read
//! `root`, then `node`, then `moves`. A *round* is one iteration of the deepening.

mod analyser;
mod analysis;
mod aspiration;
mod depth;
mod evaluator;
mod helpers;
mod margins;
mod move_picker;
mod moves;
mod multi_pv;
mod node;
mod proof;
mod pv_table;
mod ranking;
mod replies;
mod report;
mod root;
mod score;
mod state;
mod time;
mod transposition;

pub use self::analyser::Analyser;
pub use self::analysis::{Analysis, analyse};
pub use self::helpers::{Helpers, Spawn};
#[cfg(feature = "training")]
pub(crate) use self::margins::Margins;
pub use self::report::{OnRound, Report, Variation};
pub(crate) use self::root::Until;
#[cfg(feature = "training")]
pub(crate) use self::score::outlook;
pub(crate) use self::state::Search;
