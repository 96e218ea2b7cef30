use gomoku_online::Server;

use super::commands::SettingsCommand as Command;
use super::state::{Page, Preferences, THINKING_MS};
use crate::api::{Fact, MenuEntry, MenuSection, OptionGroup, Selectable, SettingsView, Theme};
use crate::board;
use crate::runtime::Ui;
use crate::texts::text;

impl Preferences {
    pub(crate) fn name_entry(&self, ui: &Ui) -> MenuEntry {
        board::name_entry(ui.button("your-name", Command::AskForName), self.name)
    }
}

pub(super) fn page(preferences: &Preferences, ui: &Ui) -> SettingsView {
    let item = |id: &str, command, selected| Selectable::new(ui.button(id, command), selected);
    let time =
        |ms| item(&format!("think-{ms}"), Command::ThinkingTime(ms), ms == preferences.thinking_ms);
    let theme = |it: Theme| {
        item(&format!("theme-{}", it.name()), Command::Theme(it), it == preferences.theme)
    };
    let groups = [
        OptionGroup::of("heading-thinking-time", THINKING_MS.map(time).into()),
        OptionGroup::of("heading-theme", Theme::ALL.map(theme).into()),
    ];
    let server = MenuEntry {
        about: Some(
            preferences.server().map_or_else(|| text("no-server").say(), Server::to_string),
        ),
        ..MenuEntry::new(ui.button("server", Command::AskForServer))
    };
    let about = MenuEntry::explained(ui.button("about", Command::Show(Page::About)));
    let facts = Vec::from_iter(ui.store.is_temporary.then(|| Fact::of(&text("storage-temporary"))));
    SettingsView {
        title: text("settings").say(),
        switches: vec![
            item("confirm-moves", Command::ToggleConfirmMoves, preferences.confirm_moves),
            item("sound", Command::ToggleSound, preferences.sound),
            item("haptics", Command::ToggleHaptics, preferences.haptics),
        ],
        groups: groups.into_iter().flatten().collect(),
        sections: vec![
            MenuSection::new("heading-online", vec![preferences.name_entry(ui), server]),
            MenuSection { facts, ..MenuSection::new("heading-about", vec![about]) },
        ],
    }
}
