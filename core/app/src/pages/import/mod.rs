//! Imports backups and game records, from a single game up to a quarter of a million.

mod job;
mod report;
mod shared_job;
mod source;
mod state;
mod upkeep;
mod view;

pub(crate) use self::state::ImportPage;
