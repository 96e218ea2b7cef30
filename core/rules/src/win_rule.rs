/// Which unbroken rows win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum WinRule {
    /// Exactly five. Six or more is legal and wins nothing.
    #[default]
    ExactFive,
    /// Five or more.
    Freestyle,
}

impl WinRule {
    /// In the order in which they are offered.
    pub const ALL: &[Self] = &[Self::ExactFive, Self::Freestyle];

    /// The name in flags and saved games. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ExactFive => "exact-five",
            Self::Freestyle => "freestyle",
        }
    }

    /// The rule with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|rule| rule.name() == name)
    }

    /// Whether an unbroken row of this many stones wins. Every shape derives from this.
    pub const fn wins(self, stones: u8) -> bool {
        match self {
            Self::ExactFive => stones == 5,
            Self::Freestyle => stones >= 5,
        }
    }
}
