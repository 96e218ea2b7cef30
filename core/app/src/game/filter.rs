//! The filters with which a user searches the library.

use gomoku_rules::{Colour, WinRule};
use serde::{Deserialize, Serialize};

use super::options::Mode;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub(crate) source: Option<GameSource>,
    pub(crate) result: Option<Ending>,
    pub(crate) rule: Option<WinRule>,
    /// Text to find in the name of a player, a rung or an event. Case and accents are ignored.
    pub(crate) name: String,
}

/// How a game came into the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GameSource {
    VsComputer,
    SameScreen,
    Online,
    Imported,
}

/// A result to filter by. `Won` and `Lost` are from the user's point of view or, in an imported or
/// same-screen game, from that of the player whose name was searched for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Lost,
    Drawn,
    WonBy(Colour),
}

impl Filter {
    /// Whether any criterion is set.
    pub(crate) fn is_set(&self) -> bool {
        *self != Self::default()
    }
}

impl GameSource {
    pub(crate) const ALL: [Self; 4] =
        [Self::VsComputer, Self::SameScreen, Self::Online, Self::Imported];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::VsComputer => Mode::VsComputer.name(),
            Self::SameScreen => Mode::SameScreen.name(),
            Self::Online => Mode::Online.name(),
            Self::Imported => "imported",
        }
    }
}

impl From<Mode> for GameSource {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::VsComputer => Self::VsComputer,
            Mode::SameScreen => Self::SameScreen,
            Mode::Online => Self::Online,
        }
    }
}

impl Ending {
    pub(crate) const ALL: [Self; 5] = [
        Self::Won,
        Self::Lost,
        Self::Drawn,
        Self::WonBy(Colour::Black),
        Self::WonBy(Colour::White),
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::WonBy(Colour::Black) => "black",
            Self::WonBy(Colour::White) => "white",
        }
    }
}
