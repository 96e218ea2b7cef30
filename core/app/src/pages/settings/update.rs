use gomoku_online::Server;

use crate::messages::{Message, SettingsMessage};
use crate::runtime::{Context, Prompt};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, text};
use crate::widgets;

pub(crate) fn update(message: SettingsMessage, settings: &mut UserSettings, cx: &mut Context) {
    match message {
        SettingsMessage::ToggleConfirmMoves => settings.confirm_moves = !settings.confirm_moves,
        SettingsMessage::ToggleSound => settings.sound = !settings.sound,
        SettingsMessage::ToggleHaptics => settings.haptics = !settings.haptics,
        SettingsMessage::ThinkingMs(millis) => settings.thinking_ms = millis,
        SettingsMessage::Theme(theme) => settings.theme = theme,
        SettingsMessage::AskForServer => {
            let address =
                settings.chosen_server.as_ref().map(Server::to_string).unwrap_or_default();
            cx.dialogs.ask(Prompt::form(text("ask-server"), address, None, read_server));
        }
        SettingsMessage::Server(server) => settings.chosen_server = server,
        SettingsMessage::AskForName => {
            cx.dialogs.ask(widgets::name_form(text("ask-your-name"), settings.name, read_name));
        }
        SettingsMessage::Name(name) => settings.name = name,
    }
}

/// Parses a typed server address. An empty address selects the server that the app was built with.
fn read_server(typed: &str) -> Result<Message, Text> {
    if typed.is_empty() {
        return Ok(SettingsMessage::Server(None).into());
    }
    widgets::read_server(typed)
}

fn read_name(typed: &str) -> Result<Message, Text> {
    Ok(SettingsMessage::Name(widgets::typed_name(typed)?).into())
}
