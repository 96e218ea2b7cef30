//! Taking in records, one or a quarter of a million, and backups.

mod job;
mod report;
mod shared_job;
mod source;
mod state;
mod upkeep;
mod view;

pub(crate) use self::state::ImportPage;
