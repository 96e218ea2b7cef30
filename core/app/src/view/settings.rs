use super::{ButtonView, OptionGroup, Selectable};
use crate::command::Command;
use crate::preferences::{Preferences, Theme};
use crate::texts::text;
use crate::thinking_time::ThinkingTime;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct SettingsView {
    pub title: String,
    pub switches: Vec<Selectable>,
    pub groups: Vec<OptionGroup>,
}

impl SettingsView {
    pub(crate) fn of(preferences: &Preferences) -> Self {
        let item = |command, selected| Selectable::new(ButtonView::of(command), selected);
        let time = |time| item(Command::Think(time), time == preferences.thinking_time);
        let theme = |theme| item(Command::Theme(theme), theme == preferences.theme);
        Self {
            title: text("settings").say(),
            switches: vec![
                item(Command::ConfirmMoves, preferences.confirm_moves),
                item(Command::Sound, preferences.sound),
                item(Command::Haptics, preferences.haptics),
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
