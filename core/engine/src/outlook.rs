use std::cmp::Ordering;

/// The evaluation of a position for the player to move. A better outlook compares as greater.
///
/// A win or a loss is proved, and `moves` counts the winner's moves, the five included. The proof
/// may not be the shortest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    Loses {
        moves: u8,
    },
    /// An estimate from −100 to 100, where 0 is even.
    Open {
        lead: i8,
    },
    Wins {
        moves: u8,
    },
}

impl Outlook {
    /// Converts this outlook to the point of view of the player who made the last move, as it was
    /// just before that move.
    #[must_use]
    pub const fn for_last_mover(self) -> Self {
        match self {
            Self::Loses { moves } => Self::Wins { moves: moves.saturating_add(1) },
            Self::Open { lead } => Self::Open { lead: lead.saturating_neg() },
            Self::Wins { moves } => Self::Loses { moves },
        }
    }

    /// Whether a win is proved.
    pub const fn is_win(self) -> bool {
        matches!(self, Self::Wins { .. })
    }

    /// Whether a loss is proved.
    pub const fn is_loss(self) -> bool {
        matches!(self, Self::Loses { .. })
    }

    /// The mover's advantage, from −100 for a loss to 100 for a win.
    pub const fn lead(self) -> i8 {
        match self {
            Self::Loses { .. } => -100,
            Self::Open { lead } => lead,
            Self::Wins { .. } => 100,
        }
    }

    /// The key by which outlooks are ordered. A slower loss and a faster win both rank higher.
    fn rank(self) -> i32 {
        match self {
            Self::Loses { moves } => -1_000 + i32::from(moves),
            Self::Open { lead } => lead.into(),
            Self::Wins { moves } => 1_000 - i32::from(moves),
        }
    }
}

impl Ord for Outlook {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Outlook {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
