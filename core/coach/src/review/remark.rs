//! Gives each move a verdict, by comparing its outlook with that of the best alternative.

use gomoku_engine::{Analysis, Outlook};

use super::step::Step;
use crate::judge::{Goal, Verdict, judge};

/// A move is a mistake if it loses at least this much lead, on the scale from −100 to 100.
const MISTAKE: i8 = 35;
/// A lead so large that the game is probably won. A move that keeps it is not a missed win, and a
/// player who is this far behind is not blamed for losing more of the lead.
pub(super) const OVERWHELMING_LEAD: i8 = 70;

/// What the review says of one move.
#[derive(Clone, Debug)]
pub struct Remark {
    pub verdict: Verdict,
    /// The outlook after the move, for the player who made it.
    pub outlook: Outlook,
    /// The best alternative, if it was better than the move played. Even a good move may have one.
    pub better: Option<Analysis>,
}

impl Remark {
    /// What should have been played, unless the move was good enough.
    pub fn correction(&self) -> Option<&Analysis> {
        if self.verdict == Verdict::Good { None } else { self.better.as_ref() }
    }
}

/// The remark on each move, or `None` where the outlook before or after it is not known yet.
pub(super) fn remarks(steps: &[Step], outlooks: &[Option<Outlook>]) -> Vec<Option<Remark>> {
    let mut remarks = vec![None; steps.len() - 1];
    for index in 0..remarks.len() {
        if outlooks[index].is_some()
            && let Some(after) = outlooks[index + 1]
        {
            remarks[index] = Some(remark(&steps[index], after.for_last_mover()));
        }
    }
    remarks
}

fn remark(step: &Step, outlook: Outlook) -> Remark {
    match &step.alternative {
        Some(better) if better.outlook > outlook => {
            let verdict = verdict(outlook, better.outlook);
            Remark { verdict, outlook, better: Some(better.clone()) }
        }
        _ => Remark { verdict: Verdict::Good, outlook, better: None },
    }
}

/// Tests the played move against each goal that the better move meets (winning, not losing, keeping
/// the lead), and returns the verdict for the first goal that it fails.
fn verdict(played: Outlook, better: Outlook) -> Verdict {
    let mut goals = Vec::new();
    if better.is_win() {
        goals.push(Goal::Win { or_lead: Some(OVERWHELMING_LEAD) });
    }
    if !better.is_loss() {
        goals.push(Goal::DEFEND);
    }
    if better.lead() > -OVERWHELMING_LEAD {
        goals.push(Goal::KeepLead { least: mistake_threshold(better.lead()) + 1 });
    }
    for goal in goals {
        let verdict = judge(goal, played);
        if verdict != Verdict::Good {
            return verdict;
        }
    }
    Verdict::Good
}

/// The lead at or below which a move is a mistake, when the best move gives `best_lead`. The scale
/// is compressed near −100, so for a player far behind it is halfway from `best_lead` to −100.
pub(super) fn mistake_threshold(best_lead: i8) -> i8 {
    let half_of_what_is_left = i8::midpoint(100, best_lead);
    best_lead - MISTAKE.min(half_of_what_is_left)
}
