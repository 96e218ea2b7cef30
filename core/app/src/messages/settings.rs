use gomoku_online::{Name, Server};

use crate::api::Theme;

#[derive(Clone, Debug)]
pub(crate) enum SettingsMessage {
    ToggleConfirmMoves,
    ToggleSound,
    ToggleHaptics,
    ThinkingMs(u32),
    Theme(Theme),
    AskForServer,
    Server(Option<Server>),
    AskForName,
    Name(Option<Name>),
}
