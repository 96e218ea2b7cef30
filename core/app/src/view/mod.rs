//! What each screen shows, in finished sentences and with no pixels.

mod about;
mod board;
mod controls;
mod dialog;
mod game;
mod home;
mod lesson;
mod library;
mod lobby;
mod menu;
mod online;
mod options;
mod point;
mod puzzle;
mod review;
mod settings;
mod sketch;
mod status;
mod study;
mod telling;

pub use board::{BoardView, DoubleThreat, Span, ThreatLine};
pub use controls::{ButtonView, OptionGroup, Selectable};
pub use dialog::{Dialog, Field};
pub use game::{ClockView, GameView, Phase, ScoreView, Seat};
pub use home::{HomeView, ModeEntry, SavedGame};
pub use lobby::{InvitationView, LinkView, LobbyView};
pub use menu::{Fact, MenuEntry, MenuSection, MenuView};
pub use options::{OptionsView, StepperView};
pub use point::PointView;
pub(crate) use review::move_status;
pub use settings::SettingsView;
pub use sketch::Sketch;
pub use status::Status;
pub use study::{Chart, StudyView};

use crate::Theme;
use crate::command::Command;
use crate::options::Mode;
use crate::session::{App, Page};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct AppView {
    pub screen: Screen,
    /// Shown over the screen.
    pub dialog: Option<Dialog>,
    /// What the Back gesture and the bar's arrow press. Without it, Back leaves the app.
    pub back: Option<ButtonView>,
    pub theme: Theme,
    /// The BCP 47 tag of its sentences. It is empty while the saves are being read.
    pub language: String,
    /// A clock is running or an opponent is awaited, so the device must not lock.
    #[cfg_attr(feature = "uniffi", uniffi(default = false))]
    pub keeps_screen_awake: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS), serde(tag = "kind"))]
#[non_exhaustive]
pub enum Screen {
    /// The saves are being read. Show the background alone.
    #[default]
    Loading,
    Home {
        home: HomeView,
    },
    Options {
        options: OptionsView,
    },
    Game {
        game: GameView,
    },
    Lobby {
        lobby: LobbyView,
    },
    Settings {
        settings: SettingsView,
    },
    Menu {
        menu: MenuView,
    },
    Study {
        study: StudyView,
    },
}

impl AppView {
    pub(crate) fn of(app: &App) -> Self {
        if !app.store.is_loaded() {
            return Self::default();
        }
        let _speaking = app.language.speak();
        let mut screen = match app.page {
            Page::Home => Screen::Home { home: HomeView::of(app) },
            Page::Options(draft, _) => Screen::Options { options: OptionsView::of(draft) },
            Page::Game(Mode::Online) => {
                let screen = app.visit.as_ref().and_then(|visit| match visit.lobby() {
                    Some(lobby) => {
                        Some(Screen::Lobby { lobby: LobbyView::of(visit, lobby, app.now.ms) })
                    }
                    None => {
                        Some(Screen::Game { game: online::game(visit, app.moment, app.now.ms)? })
                    }
                });
                screen.unwrap_or_default()
            }
            Page::Game(mode) => app.tables[mode].as_ref().map_or(Screen::Loading, |table| {
                Screen::Game { game: GameView::of(table, app.moment, app.preferences.show_threats) }
            }),
            Page::Settings(_) => Screen::Settings {
                settings: SettingsView::of(
                    &app.preferences,
                    app.server(),
                    app.storage_is_temporary,
                ),
            },
            Page::About(_, notice) => Screen::Menu { menu: about::view(notice) },
            Page::Puzzles => Screen::Menu { menu: MenuView::puzzles(&app.progress) },
            Page::Guide => Screen::Menu { menu: MenuView::guide(&app.progress) },
            Page::Library => {
                Screen::Menu { menu: library::list(&app.library, app.storage_is_temporary) }
            }
            Page::Share => Screen::Menu { menu: library::ways_to_share(app.study.as_ref()) },
            Page::Import => app.import.as_ref().map_or(Screen::Loading, |import| Screen::Options {
                options: OptionsView::of_import(import),
            }),
            Page::Study => app.study.as_ref().map_or(Screen::Loading, |study| Screen::Study {
                study: StudyView::of(study, &app.progress, app.moment),
            }),
        };
        telling::add_to(&mut screen, app.moment, || app.shown_game());
        Self {
            screen,
            dialog: app
                .prompts
                .front()
                .map(|prompt| Dialog::of(prompt, app.score_at_stake(prompt))),
            back: (app.page != Page::Home).then(|| ButtonView::of(Command::Back)),
            theme: app.preferences.theme,
            language: app.language.tag().into(),
            keeps_screen_awake: app.keeps_screen_awake(),
        }
    }
}
