//! The user's settings.

mod state;
mod stored;

pub(crate) use self::state::{THINKING_MS, UserSettings};
