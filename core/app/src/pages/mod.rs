//! The pages. Each has a view and, if it needs them, some state and an `update` function.
//!
//! A page is handed the stores that it needs. It never imports another page: to open one, it puts
//! that page's message on a button, or sends it with `Context::send`.

pub(crate) mod analysis;
pub(crate) mod backup;
pub(crate) mod home;
pub(crate) mod import;
pub(crate) mod lessons;
pub(crate) mod library;
pub(crate) mod online;
pub(crate) mod play;
pub(crate) mod puzzles;
pub(crate) mod rating;
pub(crate) mod review;
pub(crate) mod settings;
