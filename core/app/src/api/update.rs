use super::controls::{ButtonView, Dialog};
use super::effect::Effect;
use super::game::GameView;
use super::home::HomeView;
use super::lobby::LobbyView;
use super::menu::{MenuEntry, MenuView};
use super::news::{BackgroundRefresh, LocalNotification};
use super::options::{OptionsView, SettingsView};
use super::study::StudyView;

/// The core's response to an event: the view to show, and the effects to carry out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Update {
    pub view: AppView,
    pub effects: Vec<Effect>,
    pub notifications: Vec<LocalNotification>,
}

/// Everything that is to be shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct AppView {
    pub screen: Screen,
    /// Shown over the screen.
    pub dialog: Option<Dialog>,
    /// The button that the Back gesture and the top bar's arrow press. If `None`, Back leaves the
    /// app.
    pub back: Option<ButtonView>,
    pub theme: Theme,
    /// The BCP 47 tag of the view's language. It is empty while the saved files are being read.
    pub language: String,
    /// A clock is running or an opponent is awaited, so the device must not lock.
    pub keeps_screen_awake: bool,
    /// A notice about an event in another online game, to show over the top bar and to read aloud.
    pub news: Option<MenuEntry>,
    /// How many online games, other than the one on the screen, are waiting for the user.
    pub games_waiting: u32,
    pub refresh: Option<BackgroundRefresh>,
}

/// The page in view, as one of the layouts that a shell knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS), serde(tag = "kind"))]
#[expect(
    clippy::large_enum_variant,
    reason = "there is one screen at a time, and it crosses to a shell by value"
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

/// The colours that the user has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}
