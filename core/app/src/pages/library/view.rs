use gomoku_engine::Rung;

use super::state::{GAMES_A_PAGE, LibraryPage};
use crate::api::{Fact, MenuEntry, MenuSection, MenuView, Screen};
use crate::game::{Filter, rung_name};
use crate::messages::{AnalysisMessage, BackupMessage, LibraryMessage, Message};
use crate::page::Page;
use crate::runtime::Ui;
use crate::stores::boards::Boards;
use crate::stores::ladder::Ladder;
use crate::stores::library::{Fetched, Library, Tally};
use crate::stores::migration::Migration;
use crate::texts::text;
use crate::widgets;

/// Fewer games than this need no filter.
const FEW_GAMES: usize = 2;
/// How many analysis boards the library page lists. A button leads to the full list.
const LISTED_BOARDS: usize = 3;

impl LibraryPage {
    /// Builds the library screen. `import` is the section that shows a running import's progress.
    pub(crate) fn view(
        &self,
        library: &Library,
        boards: &Boards,
        ladder: &Ladder,
        migration: &Migration,
        import: Option<MenuSection>,
        ui: &Ui,
    ) -> Screen {
        if self.is_filtering {
            return Screen::Settings { settings: self.filter_view(library, ui) };
        }
        let mut sections = Vec::new();
        if !self.is_about_games_alone(library) {
            sections.push(rating_section(ladder, ui));
            sections.push(self.results_section());
            sections.push(ways_in_section(ui));
            sections.extend(migration_section(migration));
            sections.extend(import);
            sections.push(boards_section(boards, ui));
        }
        let games = if self.matches.is_empty() { &[] } else { library.last_fetched() };
        sections.push(MenuSection {
            facts: self.games_facts(library, ui),
            ..MenuSection::new("heading-games", self.games_entries(games, library, ui))
        });
        sections.retain(|section| !section.entries.is_empty() || !section.facts.is_empty());

        let mut menu = MenuView::new(text("library").say(), sections);
        // Scroll back to the row that was opened last. If its game was deleted, the next older game
        // is there.
        if let Some(row) = self.last_row
            && let Some(game) = games.get(row).or(games.last())
        {
            menu.place = Some(widgets::game_button_id(game.number));
        }
        Screen::Menu { menu }
    }

    /// Whether to show only the list of games, and hide the other sections. That is so after the
    /// first page, while a filter is set, and while games are being deleted.
    fn is_about_games_alone(&self, library: &Library) -> bool {
        self.skipped > 0 || self.filter.is_set() || library.deletions.progress().is_some()
    }

    fn games_facts(&self, library: &Library, ui: &Ui) -> Vec<Fact> {
        let count = text("games-kept").with("games", library.count).say();
        let mut facts = Vec::new();
        if let Some(percent) = library.deletions.progress() {
            let deleting = Fact::new(text("library-deleting").say(), count.clone());
            facts.push(Fact { percent: Some(percent), ..deleting });
        }
        if let Some(cause) = library.games.failure() {
            facts.push(Fact::of(&text("library-unreachable").cause(cause)));
        } else if library.count == 0 {
            facts.push(Fact::new(text("no-games").say(), count));
        }
        if ui.files.is_temporary && !self.is_about_games_alone(library) {
            facts.push(Fact::of(&text("storage-temporary")));
        }
        facts
    }

    fn games_entries(&self, games: &[Fetched], library: &Library, ui: &Ui) -> Vec<MenuEntry> {
        if library.deletions.progress().is_some() {
            return vec![MenuEntry::new(ui.button("stop", LibraryMessage::StopDeleting))];
        }
        let mut entries = Vec::new();
        let find = ui.button("filter", LibraryMessage::ShowFilter);
        if self.filter.is_set() {
            entries
                .push(MenuEntry { about: Some(self.found(library).say()), ..MenuEntry::new(find) });
            let clear = ui.button("clear-filter", LibraryMessage::Filter(Filter::default()));
            entries.push(MenuEntry::new(clear));
        } else if library.count >= FEW_GAMES {
            entries.push(MenuEntry::explained(find));
        }
        if let Some(skipped) = self.skipped.checked_sub(GAMES_A_PAGE) {
            let newer = LibraryMessage::TurnPage(skipped);
            entries.push(MenuEntry::new(ui.labelled("previous", text("newer-games"), newer)));
        }
        entries.extend(widgets::game_rows(games, ui));
        if self.skipped + GAMES_A_PAGE < self.matches.len() && !games.is_empty() {
            let older = LibraryMessage::TurnPage(self.skipped + GAMES_A_PAGE);
            entries.push(MenuEntry::new(ui.labelled("next", text("older-games"), older)));
        }
        entries
    }

    fn results_section(&self) -> MenuSection {
        let mut facts = Vec::new();
        for rung in Rung::all() {
            let Some(&Tally { won, lost, drawn }) = self.results.get(&rung.number()) else {
                continue;
            };
            let results = text("results").with("won", won).with("lost", lost).with("drawn", drawn);
            facts.push(Fact {
                label: rung_name(rung).say(),
                value: results.say(),
                percent: Fact::percent(won, won + lost + drawn),
            });
        }
        MenuSection::of_facts("heading-results", facts)
    }
}

fn rating_section(ladder: &Ladder, ui: &Ui) -> MenuSection {
    let open = ui.button("rating", Message::Open(Page::Rating));
    let entry = MenuEntry { about: Some(ladder.standing().say()), ..MenuEntry::new(open) };
    MenuSection::new("heading-rating", vec![entry])
}

fn ways_in_section(ui: &Ui) -> MenuSection {
    let buttons = [
        ui.button("paste", LibraryMessage::Paste),
        ui.button("pick-file", LibraryMessage::PickFile),
        ui.button("backup", BackupMessage::Open),
    ];
    MenuSection::new("heading-import", buttons.map(MenuEntry::explained).into())
}

fn migration_section(migration: &Migration) -> Option<MenuSection> {
    let fact = match migration.progress() {
        Some(percent) => Fact { percent: Some(percent), ..Fact::of(&text("library-moving")) },
        None => Fact::of(&text("library-unmoved").cause(migration.failure()?)),
    };
    Some(MenuSection::of_facts("library", vec![fact]))
}

fn boards_section(boards: &Boards, ui: &Ui) -> MenuSection {
    let mut entries = widgets::board_rows(&boards.collection, 0, LISTED_BOARDS, ui);
    let count = boards.collection.len();
    if count > LISTED_BOARDS {
        let label = text("all-boards").with("number", count);
        entries.push(MenuEntry::new(ui.labelled("all-boards", label, AnalysisMessage::List)));
    }
    MenuSection::new("heading-boards", entries)
}
