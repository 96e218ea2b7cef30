use std::str::FromStr;

use crate::{Colour, Player, Point};

/// One entry in a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Place(Point),
    Choose(Choice),
    /// It names the player because either may resign, whoever's turn it is.
    Resign(Player),
    /// This player's time is up.
    RunOut(Player),
    AgreeDraw,
}

/// A decision in a Swap or Swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Take(Colour),
    /// Add a white and a black stone, and let the opponent take a colour.
    AddTwo,
}

impl Choice {
    pub(crate) const COLOURS: &[Self] = &[Self::Take(Colour::Black), Self::Take(Colour::White)];

    /// The word for it in move files and saved games. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Take(Colour::Black) => "black",
            Self::Take(Colour::White) => "white",
            Self::AddTwo => "add",
        }
    }
}

/// A word that names no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a move")]
pub struct NotAMove(pub String);

/// Reads a point (`g7`) or a choice (`black`, `white`, `add`), in any letter case.
impl FromStr for Action {
    type Err = NotAMove;

    fn from_str(word: &str) -> Result<Self, NotAMove> {
        let mut choices = Choice::COLOURS.iter().chain([&Choice::AddTwo]);
        match choices.find(|choice| choice.name().eq_ignore_ascii_case(word)) {
            Some(&choice) => Ok(Self::Choose(choice)),
            None => word.parse().map(Self::Place),
        }
    }
}
