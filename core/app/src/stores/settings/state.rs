use gomoku_online::{BadAddress, Name, Server};
use gomoku_rules::WinRule;

use crate::api::{Effect, Event, Theme};
use crate::game::{Mode, Opponent, Options};

/// The choices for how long the computer may think about a move at the Master level.
pub(crate) const THINKING_MS: [u32; 3] = [300, 1_000, 5_000];

/// The default number of days for each move of a game by invitation link. It allows for a weekend.
pub(super) const DEFAULT_DAYS: u8 = 3;

#[derive(Clone, Debug)]
pub(crate) struct UserSettings {
    pub(crate) confirm_moves: bool,
    pub(crate) sound: bool,
    pub(crate) haptics: bool,
    pub(crate) show_threats: bool,
    pub(crate) thinking_ms: u32,
    pub(crate) theme: Theme,
    /// The server that the user chose. It overrides `built_in_server`.
    pub(crate) chosen_server: Option<Server>,
    pub(crate) built_in_server: Option<Result<Server, BadAddress>>,
    /// The user's name, as online friends see it.
    pub(crate) name: Option<Name>,
    /// For each mode, the options of the last game, which are the defaults for the next.
    pub(super) options: [Options; Mode::ALL.len()],
    /// The game that is on the screen. It is saved, so that the next launch can go back to it.
    pub(crate) open_game: Option<Mode>,
    /// The game that was on the screen when the app last ran. It is cleared once it is reopened.
    pub(crate) game_to_reopen: Option<Mode>,
}

impl Default for UserSettings {
    fn default() -> Self {
        let same_screen = Options::new(Opponent::Friend);
        let online = Options { days: Some(DEFAULT_DAYS), ..Options::new(Opponent::Online) };
        Self {
            confirm_moves: false,
            sound: true,
            haptics: true,
            show_threats: false,
            thinking_ms: 1_000,
            theme: Theme::System,
            chosen_server: None,
            name: None,
            options: [same_screen.matched(), same_screen, online],
            built_in_server: None,
            open_game: None,
            game_to_reopen: None,
        }
    }
}

impl UserSettings {
    pub(crate) fn observe(&mut self, event: &Event) {
        if let Event::Launch { server, .. } = event {
            let address = server.as_deref().filter(|address| !address.is_empty());
            self.built_in_server = address.map(str::parse);
        }
    }

    /// The server that new online games go through.
    pub(crate) fn server(&self) -> Option<&Server> {
        match (&self.chosen_server, &self.built_in_server) {
            (Some(server), _) | (None, Some(Ok(server))) => Some(server),
            _ => None,
        }
    }

    /// Makes this the user's server, if they have none.
    pub(crate) fn adopt_server(&mut self, server: &Server) {
        if self.server().is_none() {
            self.chosen_server = Some(server.clone());
        }
    }

    pub(crate) fn options(&self, mode: Mode) -> Options {
        self.options[mode as usize]
    }

    /// Whether the most recent options of any mode use the Renju rule.
    pub(crate) fn plays_renju(&self) -> bool {
        self.options.iter().any(|options| options.settings.rule() == WinRule::Renju)
    }

    pub(crate) fn remember(&mut self, options: Options) {
        self.options[options.mode() as usize] = options;
    }

    pub(crate) fn allows(&self, effect: &Effect) -> bool {
        match effect {
            Effect::Click => self.sound,
            Effect::Vibrate { .. } => self.haptics,
            _ => true,
        }
    }
}

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// The name in button ids and saves. It never changes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}
