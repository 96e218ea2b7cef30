//! Is this move good enough, and if not, why not?

use gomoku_engine::Outlook;

use crate::depth::Depth;

/// What a move must do to be good enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Keep a forced win, of any length.
    Win {
        /// A lead that is accepted in place of a proof.
        or_lead: Option<i8>,
    },
    /// Allow the opponent no forced win that can be seen at this depth.
    Defend { depth: Depth },
    /// Keep at least this lead, on the engine's scale from −100 to 100.
    KeepLead { least: i8 },
}

/// Whether a move met its goal, and otherwise which kind of goal it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Good,
    /// It gave away too much of the lead.
    Mistake,
    /// It let a forced win go.
    MissedWin,
    /// It allowed a forced loss.
    Losing,
}

impl Goal {
    /// Keep a win that is proved.
    pub const WIN: Self = Self::Win { or_lead: None };
    /// Allow no forced win, however long.
    pub const DEFEND: Self = Self::Defend { depth: Depth::UNLIMITED };
}

impl Verdict {
    /// The name in JSON and in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::MissedWin => "missed-win",
            Self::Losing => "losing",
        }
    }
}

/// Judges a move by what it leads to. `outlook` is for the player who made it.
pub fn judge(goal: Goal, outlook: Outlook) -> Verdict {
    match goal {
        Goal::Win { or_lead } => {
            let has_enough_lead = or_lead.is_some_and(|lead| outlook.lead() >= lead);
            if outlook.is_win() || has_enough_lead { Verdict::Good } else { Verdict::MissedWin }
        }
        Goal::Defend { depth } => match outlook {
            Outlook::Loses { moves } if depth.sees(moves) => Verdict::Losing,
            _ => Verdict::Good,
        },
        Goal::KeepLead { least } => {
            if outlook.lead() >= least {
                Verdict::Good
            } else {
                Verdict::Mistake
            }
        }
    }
}
