/// The longest forced win that a player can be expected to see, in the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Depth(u8);

impl Depth {
    /// Sees every win that the engine can prove.
    pub const UNLIMITED: Self = Self(u8::MAX);

    /// Sees wins of up to this many moves.
    pub const fn new(moves: u8) -> Self {
        Self(moves)
    }

    /// Whether a win in this many moves is short enough to see.
    pub fn sees(self, moves: u8) -> bool {
        moves <= self.0
    }
}
