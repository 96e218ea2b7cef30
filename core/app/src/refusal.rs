use gomoku_rules::Illegal;

use crate::texts::text;

/// Why the game did not move on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(Illegal),
    NotYourTurn,
    OpponentsTurn,
    Watching,
    NothingToUndo,
    Resigned,
    Unfinished,
    Unavailable,
    OnlyToLookAt,
    ComputerFailed,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

impl Refusal {
    pub(crate) fn sentence(self) -> String {
        match self {
            Self::Illegal(Illegal::GameOver) => text("refused-game-over"),
            Self::Illegal(Illegal::OffBoard(point, size)) => {
                text("refused-off-board").point("point", point).with("lines", size.lines())
            }
            Self::Illegal(Illegal::Taken(point)) => text("refused-taken").point("point", point),
            Self::Illegal(Illegal::NotOnCentre(centre)) => {
                text("refused-not-centre").point("point", centre)
            }
            Self::Illegal(Illegal::InsideSquare(square)) => {
                text("refused-inside").point("from", square.from).point("to", square.to)
            }
            Self::Illegal(Illegal::MustChoose) => text("refused-must-choose"),
            Self::Illegal(Illegal::NothingToChoose) => text("refused-nothing-to-choose"),
            Self::Illegal(Illegal::CannotAdd) => text("refused-cannot-add"),
            Self::NotYourTurn => text("refused-not-your-turn"),
            Self::OpponentsTurn => text("refused-opponents-turn"),
            Self::Watching => text("refused-watching"),
            Self::NothingToUndo => text("refused-nothing-to-undo"),
            Self::Resigned => text("refused-resigned"),
            Self::Unfinished => text("refused-unfinished"),
            Self::Unavailable | Self::Illegal(_) => text("refused-unavailable"),
            Self::OnlyToLookAt => text("refused-only-to-look-at"),
            Self::ComputerFailed => text("computer-failed"),
        }
        .say()
    }
}
