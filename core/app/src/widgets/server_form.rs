//! Asking for the address of a server.

use gomoku_online::{Invitation, Server};

use crate::messages::{Message, SettingsMessage};
use crate::runtime::{Prompt, ReadText};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, text};

/// The form that asks a user with no server for an address. It shows an error if the app was built
/// with an invalid one.
pub(crate) fn first_server_form(settings: &UserSettings, read: ReadText) -> Prompt {
    let objection = match &settings.built_in_server {
        Some(Err(bad_address)) => Some(Text::from(*bad_address)),
        _ => None,
    };
    Prompt::form(text("ask-first-server"), String::new(), objection, read)
}

/// Parses a typed server address. An invitation link is accepted too, since it contains one.
pub(crate) fn read_server(typed: &str) -> Result<Message, Text> {
    let server: Server = match Invitation::find(typed) {
        Some(Ok(invitation)) => invitation.server,
        _ => typed.parse()?,
    };
    Ok(SettingsMessage::Server(Some(server)).into())
}
