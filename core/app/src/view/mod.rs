//! What each screen shows, in finished sentences and with no pixels.

mod board;
mod controls;
mod dialog;
mod game;
mod home;
mod options;
mod settings;
mod status;

pub use board::{BoardView, PointView, Span};
pub use controls::{ButtonView, OptionGroup, Selectable};
pub use dialog::Dialog;
pub use game::{GameView, Phase, ScoreView, Seat};
pub use home::{HomeView, ModeEntry, SavedGame};
pub use options::OptionsView;
pub use settings::SettingsView;
pub use status::Status;

use crate::Theme;
use crate::command::Command;
use crate::session::{App, Page};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct AppView {
    pub screen: Screen,
    /// Shown over the screen.
    pub dialog: Option<Dialog>,
    /// What the Back gesture and the bar's arrow press. Without it, Back leaves the app.
    pub back: Option<ButtonView>,
    pub theme: Theme,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[non_exhaustive]
#[expect(
    clippy::large_enum_variant,
    reason = "there is one screen at a time, and it crosses by value"
)]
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
    Settings {
        settings: SettingsView,
    },
}

impl AppView {
    pub(crate) fn of(app: &App) -> Self {
        if !app.store.is_loaded() {
            return Self::default();
        }
        let screen = match app.page {
            Page::Home => Screen::Home { home: HomeView::of(app) },
            Page::Options(draft, _) => Screen::Options { options: OptionsView::of(draft) },
            Page::Game(mode) => app.tables[mode].as_ref().map_or(Screen::Loading, |table| {
                Screen::Game { game: GameView::of(table, app.moment) }
            }),
            Page::Settings(_) => Screen::Settings { settings: SettingsView::of(&app.preferences) },
        };
        Self {
            screen,
            dialog: app.prompts.front().map(Dialog::of),
            back: (app.page != Page::Home).then(|| ButtonView::of(Command::Back)),
            theme: app.preferences.theme,
        }
    }
}
