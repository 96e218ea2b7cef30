//! Judges whether a move meets a goal.

use gomoku_engine::Outlook;

use crate::depth::Depth;

/// What a move must do to be good enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Keep a forced win, of any length.
    Win {
        /// If set, a move that keeps at least this lead also passes, even with no proved win.
        or_lead: Option<i8>,
    },
    /// Allow the opponent no forced win that takes `depth` moves or fewer.
    Defend { depth: Depth },
    /// Keep at least this lead, on the engine's scale from −100 to 100.
    KeepLead { least: i8 },
}

/// Whether a move met its goal, and otherwise which kind of goal it failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Good,
    /// The move lost too much of the player's lead.
    Mistake,
    /// The move missed a forced win.
    MissedWin,
    /// The move allowed the opponent a forced win.
    Losing,
}

impl Goal {
    /// The goal of keeping a proved win. A large lead is not enough.
    pub const WIN: Self = Self::Win { or_lead: None };
    /// The goal of allowing the opponent no forced win, however long.
    pub const DEFEND: Self = Self::Defend { depth: Depth::UNLIMITED };
}

impl Verdict {
    /// The verdict's identifier in JSON and in the keys of messages.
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
