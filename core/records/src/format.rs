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

    /// The name in flags and button ids. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Sgf => "sgf",
            Self::Psq => "psq",
        }
    }
}
