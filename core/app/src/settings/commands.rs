use gomoku_online::{BadAddress, Invitation, Name, Server};

use super::state::{Page, Preferences};
use crate::api::Theme;
use crate::board;
use crate::runtime::{Command, Context, Handled, Message, Prompt};
use crate::texts::{Text, text};

#[derive(Clone)]
pub(crate) enum SettingsCommand {
    Open,
    Show(Page),
    ToggleConfirmMoves,
    ToggleSound,
    ToggleHaptics,
    ThinkingTime(u32),
    Theme(Theme),
    AskForServer,
    Server(Option<Server>),
    AskForName,
    Name(Option<Name>),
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
            Self::AskForName => {
                let read = |typed: &str| Ok(Self::Name(board::typed_name(typed)?).into());
                cx.dialogs.ask(board::name_form(text("ask-your-name"), preferences.name, read));
            }
            Self::Name(name) => preferences.name = name,
        }
        Ok(())
    }
}

/// The server, or else a form that asks for one and then sends the command `again`.
pub(crate) fn server_for(again: impl Into<Message>, cx: &mut Context) -> Option<Server> {
    let server = cx.get::<Preferences>().server().cloned();
    if server.is_none() {
        let form = first_server_form(read_server, cx);
        cx.dialogs.ask(Prompt { on_yes: Some(again.into()), ..form });
    }
    server
}

pub(crate) fn first_server_form(
    read: fn(&str) -> Result<Message, Text>,
    cx: &Context,
) -> Prompt<Message> {
    let objection =
        cx.get::<Preferences>().built_in_server.clone().and_then(Result::err).map(Text::from);
    Prompt::form(text("ask-first-server"), String::new(), objection, read)
}

pub(crate) fn read_server(typed: &str) -> Result<Message, Text> {
    let server: Result<Server, BadAddress> = match Invitation::find(typed) {
        Some(Ok(invitation)) => Ok(invitation.server),
        _ => typed.parse(),
    };
    Ok(SettingsCommand::Server(Some(server?)).into())
}
