use crate::Colour;

/// Which unbroken rows win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WinRule {
    /// Exactly five. Six or more is legal and wins nothing.
    #[default]
    ExactFive,
    /// Five or more.
    Freestyle,
    /// Five or more for White. Exactly five for Black, to whom every [`Foul`](crate::Foul) is forbidden.
    Renju,
}

impl WinRule {
    /// In the order in which they are offered.
    pub const ALL: &[Self] = &[Self::ExactFive, Self::Freestyle, Self::Renju];

    /// The name in flags and saved games. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ExactFive => "exact-five",
            Self::Freestyle => "freestyle",
            Self::Renju => "renju",
        }
    }

    /// The rule with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// The rule that says which of one colour's rows win. It is never Renju.
    #[must_use]
    pub const fn for_colour(self, colour: Colour) -> Self {
        match (self, colour) {
            (Self::Renju, Colour::Black) => Self::ExactFive,
            (Self::Renju, Colour::White) => Self::Freestyle,
            _ => self,
        }
    }

    /// Whether an unbroken row of this many stones wins for either colour. Every shape derives from this.
    pub const fn wins(self, stones: u8) -> bool {
        match self {
            Self::ExactFive | Self::Renju => stones == 5,
            Self::Freestyle => stones >= 5,
        }
    }
}
