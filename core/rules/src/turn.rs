use crate::{Choice, Colour, Player};

/// Who must act, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// While a Swap opening is laid out, one player places both colours.
    Place {
        player: Player,
        colour: Colour,
    },
    Choose {
        player: Player,
        choices: &'static [Choice],
    },
}

impl Turn {
    /// Who must act.
    pub const fn player(self) -> Player {
        match self {
            Self::Place { player, .. } | Self::Choose { player, .. } => player,
        }
    }
}

/// How a game ended. Results follow the player, not the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Five {
        winner: Player,
    },
    /// Black played a forbidden point, which only [a record](crate::Game::play_recorded) can do.
    Foul {
        winner: Player,
    },
    Resignation {
        winner: Player,
    },
    OutOfTime {
        winner: Player,
    },
    /// The player to move has no legal point.
    Draw,
    AgreedDraw,
}

impl Outcome {
    /// Nobody, in a draw.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Five { winner }
            | Self::Foul { winner }
            | Self::Resignation { winner }
            | Self::OutOfTime { winner } => Some(winner),
            Self::Draw | Self::AgreedDraw => None,
        }
    }
}
