use gomoku_online::Server;

use super::{ButtonView, Fact, MenuEntry, MenuSection, OptionGroup, Selectable};
use crate::command::Command;
use crate::preferences::{Preferences, Theme};
use crate::texts::text;
use crate::thinking_time::ThinkingTime;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct SettingsView {
    pub title: String,
    pub switches: Vec<Selectable>,
    pub groups: Vec<OptionGroup>,
    /// They follow the groups.
    pub sections: Vec<MenuSection>,
}

impl SettingsView {
    pub(crate) fn of(
        preferences: &Preferences,
        server: Option<&Server>,
        storage_is_temporary: bool,
    ) -> Self {
        let item = |command, selected| Selectable::new(ButtonView::of(command), selected);
        let time = |time| item(Command::Think(time), time == preferences.thinking_time);
        let theme = |theme| item(Command::Theme(theme), theme == preferences.theme);
        let server = MenuEntry {
            about: Some(server.map_or_else(|| text("no-server").say(), Server::to_string)),
            ..MenuEntry::of(Command::EditServer)
        };
        Self {
            title: text("settings").say(),
            switches: vec![
                item(Command::ConfirmMoves, preferences.confirm_moves),
                item(Command::Sound, preferences.sound),
                item(Command::Haptics, preferences.haptics),
            ],
            sections: vec![
                MenuSection::new("heading-online", vec![server]),
                MenuSection {
                    facts: Vec::from_iter(
                        storage_is_temporary.then(|| Fact::of(&text("storage-temporary"))),
                    ),
                    ..MenuSection::new("heading-about", vec![MenuEntry::of(Command::OpenAbout)])
                },
            ],
            groups: vec![
                OptionGroup {
                    heading: text("heading-thinking-time").say(),
                    values: ThinkingTime::ALL.map(time).to_vec(),
                },
                OptionGroup {
                    heading: text("heading-theme").say(),
                    values: Theme::ALL.map(theme).to_vec(),
                },
            ],
        }
    }
}
