use super::board::Sketch;
use super::controls::ButtonView;
use super::menu::MenuEntry;

/// The first screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct HomeView {
    pub title: String,
    pub tagline: String,
    /// The games and series that can be resumed, at most one for each mode.
    pub saved: Vec<SavedGame>,
    pub new_game_heading: String,
    pub modes: Vec<ModeEntry>,
    pub online_heading: String,
    pub quick_match: ButtonView,
    pub invite: ButtonView,
    pub join: ButtonView,
    pub coach_heading: String,
    pub settings: ButtonView,
    /// The list under `coach_heading`.
    pub entries: Vec<MenuEntry>,
    /// Today's puzzle.
    pub daily: Option<MenuEntry>,
    /// Further online games, listed under the first card of `saved`.
    pub online_games: Vec<MenuEntry>,
    /// Set if the user has no server. This row then replaces `online_heading` and its three
    /// buttons.
    pub no_server: Option<MenuEntry>,
}

/// A game to go back to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct SavedGame {
    pub resume: ButtonView,
    pub progress: String,
    pub sketch: Sketch,
}

/// A kind of offline game to start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct ModeEntry {
    /// Starts a game at once, as `summary` describes it.
    pub play: ButtonView,
    pub summary: String,
    pub options: ButtonView,
    pub against_computer: bool,
}
