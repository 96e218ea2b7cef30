//! Asking for a player's name.

use gomoku_online::{BadName, Name};

use crate::api::{ButtonView, MenuEntry};
use crate::game::write_name;
use crate::runtime::{Message, Prompt};
use crate::texts::{Text, text};

pub(crate) fn name_entry(button: ButtonView, name: Option<Name>) -> MenuEntry {
    let about = write_name(name).unwrap_or_else(|| text("no-name").say());
    MenuEntry { about: Some(about), ..MenuEntry::new(button) }
}

pub(crate) fn name_form(
    message: Text,
    name: Option<Name>,
    read: fn(&str) -> Result<Message, Text>,
) -> Prompt<Message> {
    Prompt::name(message.with("limit", Name::MAX_CHARS), write_name(name).unwrap_or_default(), read)
}

/// An empty text takes the name away.
pub(crate) fn typed_name(typed: &str) -> Result<Option<Name>, Text> {
    (!typed.is_empty()).then(|| typed.parse()).transpose().map_err(|fault| match fault {
        BadName::TooLong => text("text-too-long").with("limit", Name::MAX_CHARS),
        _ => text("name-unprintable"),
    })
}
