//! The puzzles that come of a review: the wins that were missed, and the threats that were overlooked.

use gomoku_coach::{Remark, Verdict};
use gomoku_engine::Outlook;
use gomoku_rules::Point;

use super::open_review::OpenReview;
use crate::exercises::Solution;
use crate::stores::progress::Progress;

struct MissedChance {
    answer: Point,
    solution: Solution,
}

/// Makes a puzzle of each chance that a person at this device missed.
pub(super) fn add_to(progress: &mut Progress, open: &OpenReview) {
    let game = &open.game.game;
    // A puzzle is stored as the moves that lead to it, and a position that was set up has none.
    if game.start().is_some() {
        return;
    }
    let colours = open.game.own_colours();
    for index in 0..open.remarks.len() {
        if !colours.contains(&game.colour_after(index)) {
            continue;
        }
        let Some(chance) = missed_chance(&open.remarks, index) else { continue };
        // A chance that was missed on several turns running makes one puzzle, from the last of them.
        let next_turn = missed_chance(&open.remarks, index + 2);
        if next_turn.is_none_or(|next| next.answer != chance.answer) {
            progress.add_own(&open.review.position(index), chance.solution);
        }
    }
}

fn missed_chance(remarks: &[Option<Remark>], index: usize) -> Option<MissedChance> {
    let remark = remarks.get(index)?.as_ref()?;
    let better = remark.better.as_ref()?;
    let solution = match (remark.verdict, better.outlook) {
        (Verdict::MissedWin, Outlook::Wins { moves }) => Solution::WinIn(moves),
        (Verdict::Losing, Outlook::Open { .. }) => Solution::Defend(vec![better.best]),
        _ => return None,
    };
    Some(MissedChance { answer: better.best, solution })
}
