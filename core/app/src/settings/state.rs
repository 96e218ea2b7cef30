use gomoku_online::{BadAddress, Name, Server};
use gomoku_rules::WinRule;

use crate::api::{Effect, Theme};
use crate::game::{Mode, Opponent, Options};

/// How long Master may think about a move.
pub(super) const THINKING_MS: [u32; 3] = [300, 1_000, 5_000];

/// For each move of a game by link. A friend may be away for a weekend.
pub(super) const DEFAULT_DAYS: u8 = 3;

/// The user's settings.
#[derive(Clone, Debug)]
pub(crate) struct Preferences {
    pub(super) confirm_moves: bool,
    pub(super) sound: bool,
    pub(super) haptics: bool,
    pub(super) show_threats: bool,
    pub(super) thinking_ms: u32,
    pub(super) theme: Theme,
    /// In place of the one that the app was built with.
    pub(super) server: Option<Server>,
    pub(super) built_in_server: Option<Result<Server, BadAddress>>,
    /// What friends see online.
    pub(super) name: Option<Name>,
    /// What each mode was last started with, and starts with next.
    pub(super) options: [Options; Mode::ALL.len()],
    /// The key of the game that the last run had on the screen.
    pub(super) last_game: Option<String>,
    pub(super) page: Page,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Settings,
    About,
    Notice(usize),
}

impl Default for Preferences {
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
            server: None,
            name: None,
            options: [same_screen.matched(), same_screen, online],
            built_in_server: None,
            last_game: None,
            page: Page::Settings,
        }
    }
}

impl Preferences {
    pub(crate) fn confirms_moves(&self) -> bool {
        self.confirm_moves
    }

    pub(crate) fn shows_threats(&self) -> bool {
        self.show_threats
    }

    pub(crate) fn show_threats(&mut self, are_shown: bool) {
        self.show_threats = are_shown;
    }

    pub(crate) fn thinking_ms(&self) -> u32 {
        self.thinking_ms
    }

    pub(crate) fn theme(&self) -> Theme {
        self.theme
    }

    pub(crate) fn server(&self) -> Option<&Server> {
        self.server.as_ref().or(self.built_in_server.as_ref().and_then(|it| it.as_ref().ok()))
    }

    pub(crate) fn name(&self) -> Option<Name> {
        self.name
    }

    pub(crate) fn adopt_server(&mut self, server: &Server) {
        if self.server().is_none() {
            self.server = Some(server.clone());
        }
    }

    pub(crate) fn options(&self, mode: Mode) -> Options {
        self.options[mode as usize]
    }

    /// Whether it was the last rule of any mode.
    pub(crate) fn plays_renju(&self) -> bool {
        self.options.iter().any(|it| it.settings.rule() == WinRule::Renju)
    }

    pub(crate) fn remember(&mut self, options: Options) {
        self.options[options.mode() as usize] = options;
    }

    pub(crate) fn take_last_game(&mut self) -> Option<String> {
        self.last_game.take()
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
    pub(super) const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    /// The name in button ids and saves. It never changes.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
        }
    }
}
