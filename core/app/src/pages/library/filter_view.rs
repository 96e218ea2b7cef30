//! The library's filter screen, with buttons to export or delete all the matching games.

use gomoku_rules::WinRule;

use super::state::LibraryPage;
use crate::api::{MenuEntry, MenuSection, OptionGroup, Selectable, SettingsView};
use crate::game::{Ending, Filter, GameSource};
use crate::messages::{BackupMessage, LibraryMessage};
use crate::runtime::Ui;
use crate::stores::library::Library;
use crate::texts::{Text, text};

impl LibraryPage {
    pub(super) fn filter_view(&self, library: &Library, ui: &Ui) -> SettingsView {
        let groups = [self.sources(ui), self.endings(ui), self.rules(ui)];
        SettingsView {
            title: text("filter").say(),
            switches: Vec::new(),
            groups: groups.into_iter().flatten().collect(),
            sections: vec![self.games_section(library, ui), self.found_section(ui)],
        }
    }

    /// One option of a filter group. `changed` is the filter that choosing the option would give,
    /// so the option is selected if `changed` equals the current filter.
    fn value(&self, id: &str, label: Text, changed: Filter, ui: &Ui) -> Selectable {
        let is_selected = changed == self.filter;
        Selectable::new(ui.labelled(id, label, LibraryMessage::Filter(changed)), is_selected)
    }

    fn sources(&self, ui: &Ui) -> Option<OptionGroup> {
        let with = |source| Filter { source, ..self.filter.clone() };
        let mut values = vec![self.value("against-any", text("filter-any"), with(None), ui)];
        for source in GameSource::ALL {
            let id = format!("against-{}", source.name());
            let key = if source == GameSource::Online { "against-online" } else { source.name() };
            values.push(self.value(&id, text(key), with(Some(source)), ui));
        }
        OptionGroup::of("heading-opponent", values)
    }

    fn endings(&self, ui: &Ui) -> Option<OptionGroup> {
        let with = |result| Filter { result, ..self.filter.clone() };
        let mut values = vec![self.value("ended-any", text("filter-any"), with(None), ui)];
        for ending in Ending::ALL {
            let id = format!("ended-{}", ending.name());
            values.push(self.value(&id, text(id.clone()), with(Some(ending)), ui));
        }
        OptionGroup::of("heading-result", values)
    }

    fn rules(&self, ui: &Ui) -> Option<OptionGroup> {
        let with = |rule| Filter { rule, ..self.filter.clone() };
        let mut values = vec![self.value("under-any", text("filter-any"), with(None), ui)];
        for &rule in WinRule::ALL.iter() {
            let id = format!("under-{}", rule.name());
            let label = text(format!("rule-{}", rule.name()));
            values.push(self.value(&id, label, with(Some(rule)), ui));
        }
        OptionGroup::of("heading-rule", values)
    }

    fn games_section(&self, library: &Library, ui: &Ui) -> MenuSection {
        let name = &self.filter.name;
        let name = if name.is_empty() { text("filter-any").say() } else { name.clone() };
        let ask_for_name = ui.button("filter-name", LibraryMessage::AskForName);
        let show = ui.button("show-games", LibraryMessage::ShowGames);
        let clear = ui.button("clear-filter", LibraryMessage::Filter(Filter::default()));
        let entries = vec![
            MenuEntry { about: Some(name), ..MenuEntry::new(ask_for_name) },
            MenuEntry { about: Some(self.found(library).say()), ..MenuEntry::new(show) },
            MenuEntry::new(clear.enabled_if(self.filter.is_set())),
        ];
        MenuSection::new("heading-games", entries)
    }

    fn found_section(&self, ui: &Ui) -> MenuSection {
        let games = &self.matches;
        let label = |key| text(key).with("games", games.len());
        let export = BackupMessage::ExportGames(games.clone());
        let delete = LibraryMessage::AskToDelete(games.clone());
        let buttons = [
            ui.labelled("export-games", label("export-games"), export),
            ui.labelled("delete-games", label("delete-games"), delete),
        ];
        let entries = buttons.map(|button| MenuEntry::new(button.enabled_if(!games.is_empty())));
        MenuSection::new("heading-found", entries.into())
    }
}
