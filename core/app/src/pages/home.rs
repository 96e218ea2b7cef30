//! The first page, which leads to all the others.

use crate::api::{HomeView, MenuEntry, ModeEntry, SavedGame, Screen};
use crate::game::{Mode, rung_name};
use crate::messages::{
    AnalysisMessage, BoardSource, LessonMessage, LibraryMessage, Message, OnlineMessage,
    PlayMessage, PuzzleMessage,
};
use crate::page::Page;
use crate::runtime::Ui;
use crate::stores::Stores;
use crate::stores::ladder::Ladder;
use crate::stores::library::Library;
use crate::stores::local_games::LocalGames;
use crate::stores::online::OnlineGame;
use crate::stores::progress::{Progress, Training};
use crate::stores::settings::UserSettings;
use crate::texts::text;
use crate::widgets;

const LOCAL_MODES: [Mode; 2] = [Mode::VsComputer, Mode::SameScreen];
/// The most online games listed below the first. More would push the New Game buttons off a small
/// screen.
const ONLINE_ROWS: usize = 2;

/// Builds the home screen. It takes all the stores, because it shows something from nearly every one.
pub(crate) fn view(stores: &Stores, ui: &Ui) -> Screen {
    let online_games = widgets::listed_online_games(&stores.online, ui.now.ms);
    let mut saved = Vec::new();
    if let Some(game) = online_games.first() {
        saved.push(widgets::online_card(game, "continue-online", text("continue-online"), ui));
    }
    saved.extend(local_cards(&stores.local_games, ui));

    let no_server = match stores.settings.server() {
        Some(_) => None,
        None => Some(MenuEntry::explained(ui.button("get-server", OnlineMessage::AskForServer))),
    };
    let home = HomeView {
        title: text("app-name").say(),
        tagline: text("tagline").say(),
        daily: Some(widgets::daily_puzzle_row(&stores.training, ui)),
        saved,
        online_games: online_rows(&online_games, ui),
        new_game_heading: text("new-game").say(),
        modes: LOCAL_MODES.map(|mode| mode_entry(mode, &stores.settings, ui)).into(),
        online_heading: text("heading-online").say(),
        quick_match: ui.button("quick-match", OnlineMessage::QuickMatch),
        invite: ui.button("online-options", OnlineMessage::OpenOptions),
        join: ui.button("join-by-link", OnlineMessage::AskForLink),
        no_server,
        coach_heading: text("heading-coach").say(),
        entries: vec![
            lessons_entry(&stores.progress, &stores.settings, ui),
            puzzles_entry(&stores.training, ui),
            MenuEntry::explained(ui.button("analysis", AnalysisMessage::Open(BoardSource::Last))),
            library_entry(&stores.library, &stores.ladder, ui),
        ],
        settings: ui.button("settings", Message::Open(Page::Settings)),
    };
    Screen::Home { home }
}

fn local_cards(games: &LocalGames, ui: &Ui) -> Vec<SavedGame> {
    let mut cards = Vec::new();
    for mode in LOCAL_MODES {
        if let Some(game) = games.get(mode)
            && game.series.is_under_way()
        {
            let id = format!("continue-{}", mode.name());
            let resume = ui.button(&id, PlayMessage::Continue(mode));
            cards.push(widgets::saved_game(&game.series, resume));
        }
    }
    cards
}

/// Rows for the online games after the first, which is shown as a card. If there are too many, a
/// last row opens the full list.
fn online_rows(games: &[&OnlineGame], ui: &Ui) -> Vec<MenuEntry> {
    let mut rows = Vec::new();
    for game in games.iter().skip(1).take(ONLINE_ROWS) {
        rows.push(widgets::online_row(game, ui));
    }
    if games.len() > 1 + ONLINE_ROWS {
        let waiting = games.iter().filter(|game| game.waits_for_player()).count();
        let label = text("online-games").with("games", games.len()).with("waiting", waiting);
        let about = if waiting > 0 { label.attribute("about") } else { None };
        let show_all = ui.labelled("online-games", label, OnlineMessage::ShowAll);
        rows.push(MenuEntry { about, ..MenuEntry::new(show_all) });
    }
    rows
}

fn mode_entry(mode: Mode, settings: &UserSettings, ui: &Ui) -> ModeEntry {
    let next = settings.options(mode);
    let setup = next.summary(false);
    let level = if next.is_matched() { Some(text("matched")) } else { next.rung().map(rung_name) };
    ModeEntry {
        play: ui.button(mode.name(), PlayMessage::Start(next)),
        summary: match level {
            Some(level) => text("setup-with-level").with("setup", setup).with("level", level).say(),
            None => setup,
        },
        options: ui.button(&format!("{}-options", mode.name()), PlayMessage::Draft(next)),
        against_computer: mode == Mode::VsComputer,
    }
}

fn lessons_entry(progress: &Progress, settings: &UserSettings, ui: &Ui) -> MenuEntry {
    let lessons = progress.lessons_on_offer(settings.plays_renju());
    let done = lessons.iter().filter(|lesson| progress.has_done(lesson)).count();
    MenuEntry::counting(
        ui.button("learn", LessonMessage::List),
        "lessons-done",
        done,
        lessons.len(),
    )
}

fn puzzles_entry(training: &Training, ui: &Ui) -> MenuEntry {
    let about = text("puzzle-rating").with("rating", training.rating.value);
    MenuEntry {
        about: Some(about.say()),
        ..MenuEntry::new(ui.button("puzzles", PuzzleMessage::List))
    }
}

fn library_entry(library: &Library, ladder: &Ladder, ui: &Ui) -> MenuEntry {
    let mut about = text("games-kept").with("games", library.count);
    if library.count > 0 && ladder.has_rating() {
        let rating = text("rating-is").with("rating", ladder.rating.value);
        about = text("two-facts").with("first", about).with("second", rating);
    }
    MenuEntry {
        about: Some(about.say()),
        ..MenuEntry::new(ui.button("library", LibraryMessage::Open))
    }
}
