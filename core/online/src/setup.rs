use gomoku_rules::{Player, Settings, TimeControl};

/// What is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub settings: Settings,
    pub clock: Option<TimeControl>,
    /// Whether the host, who creates the game, is the first or the second player before any
    /// rematch.
    pub host: Player,
}

impl Setup {
    /// The fixed setup of a Quick match, in which the server pairs two waiting players.
    pub fn quick() -> Self {
        Self {
            settings: Settings::default(),
            clock: Some(TimeControl { minutes: 5, increment_seconds: 3 }),
            host: Player::First,
        }
    }
}
