//! Writes a backup, or exports many games or a large board as SGF. The import page reads them back.

mod export;
mod state;
mod view;

pub(crate) use self::state::BackupPage;
