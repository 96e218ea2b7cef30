//! The JSON that is sent and stored.
//!
//! Other programs and old databases rely on it, so it has types of its own, named `Sent…` and
//! `Stored…`. The rest of the crate can then change without changing the JSON.
//!
//! A reader ignores fields that it does not know, so that later versions may add some.

mod act;
mod greeting;
mod poll;
mod problem;
mod room;
mod setup;
mod snapshot;
mod words;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::greeting::body_to_create;
pub(crate) use self::problem::error_code;

/// A type that can be written as JSON and read back.
pub trait Wire: Sized {
    /// Writes the JSON.
    fn to_json(&self) -> String;
    /// Reads the JSON, and checks it. A game is replayed through the rules.
    fn from_json(json: &str) -> Result<Self, Garbled>;
}

/// An error from parsing JSON or an id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Garbled {
    cause: String,
    is_unknown_value: bool,
}

impl Garbled {
    /// An error for text that no version of the app would accept.
    pub(crate) fn because(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), is_unknown_value: false }
    }

    /// An error for a value that a later version may accept, such as a new rule.
    fn unknown_value(cause: impl ToString) -> Self {
        Self { cause: cause.to_string(), is_unknown_value: true }
    }

    fn unknown_word(word: &str) -> Self {
        Self::unknown_value(format!("{word:?} is not a known value"))
    }

    /// Whether the text has the right form, but holds a value that only a later version may know.
    pub(crate) fn is_unknown_value(&self) -> bool {
        self.is_unknown_value
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn encode(sent: &impl Serialize) -> String {
    serde_json::to_string(sent).expect("plain data always serialises")
}

fn decode<T: DeserializeOwned>(json: &str) -> Result<T, Garbled> {
    serde_json::from_str(json).map_err(Garbled::because)
}
