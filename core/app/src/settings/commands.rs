use gomoku_online::{BadAddress, Invitation, Server};

use super::state::{Page, Preferences};
use crate::api::Theme;
use crate::runtime::{Command, Context, Handled, Message, Prompt};
use crate::texts::{Text, text};

#[derive(Clone)]
pub(crate) enum SettingsCommand {
    Open,
    Show(Page),
    ToggleConfirmMoves,
    ToggleSound,
    ToggleHaptics,
    ToggleThreats,
    ThinkingTime(u32),
    Theme(Theme),
    AskForServer,
    Server(Option<Server>),
}

impl Command for SettingsCommand {
    type Feature = Preferences;

    fn update(self, preferences: &mut Preferences, cx: &mut Context) -> Handled {
        match self {
            Self::Open => {
                preferences.page = Page::Settings;
                cx.open_over::<Preferences>();
            }
            Self::Show(page) => preferences.page = page,
            Self::ToggleConfirmMoves => preferences.confirm_moves ^= true,
            Self::ToggleSound => preferences.sound ^= true,
            Self::ToggleHaptics => preferences.haptics ^= true,
            Self::ToggleThreats => preferences.show_threats ^= true,
            Self::ThinkingTime(millis) => preferences.thinking_ms = millis,
            Self::Theme(theme) => preferences.theme = theme,
            Self::AskForServer => {
                let known = preferences.server.as_ref().map(Server::to_string).unwrap_or_default();
                let read = |typed: &str| match typed {
                    "" => Ok(Self::Server(None).into()),
                    _ => read_server(typed),
                };
                cx.dialogs.ask(Prompt::form(text("ask-server"), known, None, read));
            }
            Self::Server(server) => preferences.server = server,
        }
        Ok(())
    }
}

/// The server, or else a form that asks for one and then sends the command `again`.
pub(crate) fn server_for(again: impl Into<Message>, cx: &mut Context) -> Option<Server> {
    let preferences = cx.get::<Preferences>();
    let server = preferences.server().cloned();
    if server.is_none() {
        let objection = preferences.built_in_server.clone().and_then(Result::err).map(Text::from);
        let form = Prompt::form(text("ask-first-server"), String::new(), objection, read_server);
        cx.dialogs.ask(Prompt { on_yes: Some(again.into()), ..form });
    }
    server
}

fn read_server(typed: &str) -> Result<Message, Text> {
    let server: Result<Server, BadAddress> = match Invitation::find(typed) {
        Some(Ok(invitation)) => Ok(invitation.server),
        _ => typed.parse(),
    };
    Ok(SettingsCommand::Server(Some(server?)).into())
}
