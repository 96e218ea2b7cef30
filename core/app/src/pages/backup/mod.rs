//! Writing a backup, or many games or a large board as SGF. Each comes back in as any file does.

mod export;
mod state;
mod view;

pub(crate) use self::state::BackupPage;
