use gomoku_online::BadAddress;
use gomoku_rules::Size;

use crate::command::Command;

/// Of a longer text, the rest is dropped. No address or invitation is so long.
pub(crate) const MAX_FORM_CHARS: usize = 1_000;

/// A prompt that asks for a line of text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Form {
    pub(crate) wants: Wants,
    pub(crate) text: String,
    pub(crate) objection: Option<Objection>,
    /// It flips with each objection, so that the same one is read out again.
    pub(crate) is_repeat: bool,
}

/// Why a text was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objection {
    Address(BadAddress),
    NotAPoint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wants {
    Server,
    /// A server, for this command, which could not go on without one.
    ServerFor(Command),
    Invitation,
    Point(Size),
}

impl Form {
    pub(crate) fn new(wants: Wants, text: String) -> Self {
        Self { wants, text, objection: None, is_repeat: false }
    }
}
