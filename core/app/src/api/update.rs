use super::controls::{ButtonView, Dialog};
use super::effect::Effect;
use super::game::GameView;
use super::home::HomeView;
use super::lobby::LobbyView;
use super::menu::{MenuEntry, MenuView};
use super::news::{BackgroundRefresh, LocalNotification};
use super::options::{OptionsView, SettingsView};
use super::study::StudyView;

/// What to show, and what to do.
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
    /// What the Back gesture and the bar's arrow press. Without it, Back leaves the app.
    pub back: Option<ButtonView>,
    pub theme: Theme,
    /// The BCP 47 tag of its sentences. It is empty while the saves are being read.
    pub language: String,
    /// A clock is running or an opponent is awaited, so the device must not lock.
    pub keeps_screen_awake: bool,
    /// What has just happened in another game, to be shown over the bar and read out.
    pub news: Option<MenuEntry>,
    /// How many online games wait for the user, out of their sight.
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
