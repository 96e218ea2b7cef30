//! The analysis board: a tree of moves to try, with the engine beside it.

mod balance;
mod board_view;
mod book;
mod engine;
mod findings;
mod list;
mod menus;
mod opening;
mod set_up_view;
mod state;
mod update;
mod upkeep;
mod view;

pub(crate) use self::state::AnalysisPage;
