//! Asking for a player's name.

use gomoku_online::{BadName, Name};

use crate::api::{ButtonView, MenuEntry};
use crate::game::write_name;
use crate::runtime::{Prompt, ReadText};
use crate::texts::{Text, text};

pub(crate) fn name_entry(button: ButtonView, name: Option<Name>) -> MenuEntry {
    let about = write_name(name).unwrap_or_else(|| text("no-name").say());
    MenuEntry { about: Some(about), ..MenuEntry::new(button) }
}

pub(crate) fn name_form(words: Text, name: Option<Name>, read: ReadText) -> Prompt {
    Prompt::name(words.with("limit", Name::MAX_CHARS), write_name(name).unwrap_or_default(), read)
}

/// Parses a typed name. Empty text gives `None`, which removes the player's name.
pub(crate) fn typed_name(typed: &str) -> Result<Option<Name>, Text> {
    if typed.is_empty() {
        return Ok(None);
    }
    match typed.parse() {
        Ok(name) => Ok(Some(name)),
        Err(BadName::TooLong) => Err(text("text-too-long").with("limit", Name::MAX_CHARS)),
        Err(_) => Err(text("name-unprintable")),
    }
}
