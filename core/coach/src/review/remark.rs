//! The verdict on each move: did it do what the best of the other moves would have done?

use gomoku_engine::{Analysis, Outlook};

use super::step::Step;
use crate::judge::{Goal, Verdict, judge};

/// How much of the lead a move must give away to be a mistake.
const MISTAKE: i8 = 35;
/// A lead that often hides a forced win. A move that keeps it is not said to have missed one, and a
/// player who is this far behind has nothing left to give away.
pub(super) const OVERWHELMING_LEAD: i8 = 70;

/// What the review says of one move.
#[derive(Clone, Debug)]
pub struct Remark {
    pub verdict: Verdict,
    /// For the player who made it.
    pub outlook: Outlook,
    /// Another move, if one was better. Even a good move may have one.
    pub better: Option<Analysis>,
}

impl Remark {
    /// What should have been played, unless the move was good enough.
    pub fn correction(&self) -> Option<&Analysis> {
        if self.verdict == Verdict::Good { None } else { self.better.as_ref() }
    }
}

/// The remark on each stone, as far as the outlooks are known.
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

/// Holds the move that was played to each goal that the better move meets, the highest first.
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

/// A move that leaves this lead or less is a mistake. The scale flattens towards a loss at −100, so
/// a player who is far behind need only give away half of what is left.
pub(super) fn mistake_threshold(best_lead: i8) -> i8 {
    let half_of_what_is_left = i8::midpoint(100, best_lead);
    best_lead - MISTAKE.min(half_of_what_is_left)
}
