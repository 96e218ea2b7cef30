/// The colour of a stone. Which [`Player`](crate::Player) has it depends on the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub enum Colour {
    Black,
    White,
}

impl Colour {
    /// Black first.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The opponent's colour.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The colour that follows `stones` stones. Colours alternate under every opening.
    pub const fn after(stones: usize) -> Self {
        if stones.is_multiple_of(2) { Self::Black } else { Self::White }
    }
}
