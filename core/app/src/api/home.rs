use super::board::Sketch;
use super::controls::ButtonView;
use super::menu::MenuEntry;

/// The first screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct HomeView {
    pub title: String,
    pub tagline: String,
    pub banner: Sketch,
    /// The unfinished games or runs of games, at most one for each mode.
    pub saved: Vec<SavedGame>,
    pub new_game_heading: String,
    pub modes: Vec<ModeEntry>,
    pub online_heading: String,
    pub quick_match: ButtonView,
    pub invite: ButtonView,
    pub join: ButtonView,
    pub coach_heading: String,
    pub guide: MenuEntry,
    pub puzzles: MenuEntry,
    pub library: MenuEntry,
    pub settings: ButtonView,
    /// The list under `coach_heading`. It has `guide`, `puzzles` and `library` among others.
    #[cfg_attr(feature = "uniffi", uniffi(default = []))]
    pub entries: Vec<MenuEntry>,
    /// Today's puzzle, which takes the place of `banner`.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub daily: Option<MenuEntry>,
    /// More online games, which stand under the first of `saved`.
    #[cfg_attr(feature = "uniffi", uniffi(default = []))]
    pub online_games: Vec<MenuEntry>,
    /// It takes the place of `online_heading` and its three buttons.
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub no_server: Option<MenuEntry>,
}

/// A game to go back to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct SavedGame {
    pub resume: ButtonView,
    pub progress: String,
    pub sketch: Sketch,
}

/// A kind of offline game to start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct ModeEntry {
    /// Starts a game at once, as `summary` describes it.
    pub play: ButtonView,
    pub summary: String,
    pub options: ButtonView,
    pub against_computer: bool,
}
