use super::{ButtonView, OptionGroup, Selectable};
use crate::command::Command;
use crate::preferences::{Preferences, Theme};
use crate::texts::text;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SettingsView {
    pub title: String,
    pub switches: Vec<Selectable>,
    pub theme: OptionGroup,
}

impl SettingsView {
    pub(crate) fn of(preferences: &Preferences) -> Self {
        let item = |command, selected| Selectable::new(ButtonView::of(command), selected);
        let theme = |theme| item(Command::Theme(theme), theme == preferences.theme);
        Self {
            title: text("settings").say(),
            switches: vec![
                item(Command::ConfirmMoves, preferences.confirm_moves),
                item(Command::Sound, preferences.sound),
                item(Command::Haptics, preferences.haptics),
            ],
            theme: OptionGroup {
                heading: text("heading-theme").say(),
                values: Theme::ALL.map(theme).to_vec(),
            },
        }
    }
}
