/// A format that we write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Moves,
    Sgf,
    Psq,
}

impl Format {
    /// Every format that can be written.
    pub const ALL: &[Self] = &[Self::Moves, Self::Sgf, Self::Psq];

    /// The format's name in command-line flags and button ids. These names must never change.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}
