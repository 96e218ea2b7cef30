use gomoku_rules::{Player, Settings, TimeControl};

/// What is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub settings: Settings,
    pub clock: Option<TimeControl>,
    /// Which player the host, who opens the game, is in the first round.
    pub host: Player,
}

impl Setup {
    /// The game of a Quick match.
    pub fn quick() -> Self {
        Self {
            settings: Settings::default(),
            clock: Some(TimeControl { minutes: 5, increment_seconds: 3 }),
            host: Player::First,
        }
    }
}
