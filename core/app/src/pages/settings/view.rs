use crate::api::{
    Fact, MenuEntry, MenuSection, OptionGroup, Screen, Selectable, SettingsView, Theme,
};
use crate::messages::{Message, SettingsMessage};
use crate::page::Page;
use crate::runtime::Ui;
use crate::stores::settings::{THINKING_MS, UserSettings};
use crate::texts::text;
use crate::widgets;

pub(crate) fn view(settings: &UserSettings, ui: &Ui) -> Screen {
    let switch = |id, message, is_on| Selectable::new(ui.button(id, message), is_on);
    let view = SettingsView {
        title: text("settings").say(),
        switches: vec![
            switch("confirm-moves", SettingsMessage::ToggleConfirmMoves, settings.confirm_moves),
            switch("sound", SettingsMessage::ToggleSound, settings.sound),
            switch("haptics", SettingsMessage::ToggleHaptics, settings.haptics),
        ],
        groups: [thinking_times(settings, ui), themes(settings, ui)]
            .into_iter()
            .flatten()
            .collect(),
        sections: vec![online_section(settings, ui), about_section(ui)],
    };
    Screen::Settings { settings: view }
}

fn thinking_times(settings: &UserSettings, ui: &Ui) -> Option<OptionGroup> {
    let values = THINKING_MS.map(|millis| {
        let button = ui.button(&format!("think-{millis}"), SettingsMessage::ThinkingMs(millis));
        Selectable::new(button, millis == settings.thinking_ms)
    });
    OptionGroup::of("heading-thinking-time", values.into())
}

fn themes(settings: &UserSettings, ui: &Ui) -> Option<OptionGroup> {
    let values = Theme::ALL.map(|theme| {
        let button = ui.button(&format!("theme-{}", theme.name()), SettingsMessage::Theme(theme));
        Selectable::new(button, theme == settings.theme)
    });
    OptionGroup::of("heading-theme", values.into())
}

fn online_section(settings: &UserSettings, ui: &Ui) -> MenuSection {
    let name =
        widgets::name_entry(ui.button("your-name", SettingsMessage::AskForName), settings.name);
    let address = match settings.server() {
        Some(server) => server.to_string(),
        None => text("no-server").say(),
    };
    let change_server = ui.button("server", SettingsMessage::AskForServer);
    let server = MenuEntry { about: Some(address), ..MenuEntry::new(change_server) };
    MenuSection::new("heading-online", vec![name, server])
}

fn about_section(ui: &Ui) -> MenuSection {
    let about = MenuEntry::explained(ui.button("about", Message::Open(Page::About)));
    let mut section = MenuSection::new("heading-about", vec![about]);
    if ui.files.is_temporary {
        section.facts.push(Fact::of(&text("storage-temporary")));
    }
    section
}
