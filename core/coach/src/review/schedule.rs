//! Which position a review searches next, and for how long.
//!
//! Every position gets one short search, from the end of the game backwards. The nodes that are left
//! go to the positions where a longer search could change a verdict.

use gomoku_engine::Outlook;

use super::remark::{self, OVERWHELMING_LEAD, Remark};
use super::search::{ReviewSearch, SearchKind};
use super::step::{self, Step};
use crate::judge::Verdict;

/// For a position's first, second and third estimate.
const ESTIMATE_NODES: [u64; 3] = [40_000, 120_000, 400_000];
/// For its first and second search for a forced result.
const PROOF_NODES: [u64; 2] = [100_000, 300_000];
/// For the first estimate where the move that was played wins, and only a quicker win could beat it.
const AFTER_WIN_NODES: u64 = 10_000;
/// A review may spend this many nodes for each move of the game.
const NODES_PER_MOVE: u64 = 135_000;
/// A shorter game is given the nodes for this many moves.
const MIN_MOVES: usize = 30;
/// With a smaller lead for either side, no forced result is looked for.
const PROVABLE_LEAD: i8 = 20;
/// A lead that may hide a forced win.
const PROMISING_LEAD: i8 = 35;
/// A move this near to the threshold of a mistake, on either side, is a close call.
const CLOSE_MARGIN: i32 = 12;

/// A search, and the index of the step that it is for.
pub(super) struct Scheduled {
    pub(super) index: usize,
    pub(super) search: ReviewSearch,
}

/// A kind of search, and how many of that kind a position must already have had.
#[derive(Clone, Copy)]
enum Pass {
    Estimate(usize),
    Proof(usize),
}

/// A position whose search could turn a good move into a mistake, or the reverse.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CloseCall {
    margin: i32,
    index: usize,
}

/// The nodes that the review of a game with this many stones may spend.
pub(super) fn budget(stones: usize) -> u64 {
    NODES_PER_MOVE * stones.max(MIN_MOVES) as u64
}

/// The next search, unless the review is complete.
pub(super) fn next(steps: &[Step], nodes_left: u64) -> Option<Scheduled> {
    let outlooks = step::outlooks(steps);
    if let Some(index) = steps.iter().rposition(Step::needs_first_search) {
        return Some(Scheduled { index, search: first_search(steps, &outlooks, index) });
    }

    let remarks = remark::remarks(steps, &outlooks);
    let unproved = unproved(steps, &outlooks, &remarks);
    let promising = promising(steps, &outlooks);
    let close_calls = close_calls(steps, &outlooks, &remarks);
    let passes = [
        (Pass::Proof(0), &unproved),
        (Pass::Proof(0), &promising),
        (Pass::Estimate(1), &close_calls),
        (Pass::Proof(1), &unproved),
        (Pass::Proof(1), &promising),
        (Pass::Estimate(2), &close_calls),
    ];
    for (pass, indexes) in passes {
        for &index in indexes {
            if let Some(search) = further_search(&steps[index], pass)
                && search.nodes <= nodes_left
            {
                return Some(Scheduled { index, search });
            }
        }
    }
    None
}

fn first_search(steps: &[Step], outlooks: &[Option<Outlook>], index: usize) -> ReviewSearch {
    let step = &steps[index];
    let played_wins = step.played.is_some() && outlooks[index + 1].is_some_and(Outlook::is_loss);
    let nodes = if played_wins { AFTER_WIN_NODES } else { ESTIMATE_NODES[0] };
    ReviewSearch { actions: step.actions, nodes, kind: SearchKind::Estimate }
}

/// A position's search in this pass, unless it has had it or has nothing to gain from it.
fn further_search(step: &Step, pass: Pass) -> Option<ReviewSearch> {
    let lead = step.estimated_lead()?;
    let actions = step.actions;
    match pass {
        Pass::Estimate(done) if done == step.estimates => {
            Some(ReviewSearch { actions, nodes: ESTIMATE_NODES[done], kind: SearchKind::Estimate })
        }
        Pass::Proof(done) if done == step.proofs && lead.abs() >= PROVABLE_LEAD => {
            let kind = if lead > 0 { SearchKind::ProveWin } else { SearchKind::ProveLoss };
            Some(ReviewSearch { actions, nodes: PROOF_NODES[done], kind })
        }
        _ => None,
    }
}

/// The positions where a proof is most wanted, the most urgent first.
fn unproved(
    steps: &[Step],
    outlooks: &[Option<Outlook>],
    remarks: &[Option<Remark>],
) -> Vec<usize> {
    let mut indexes = Vec::new();

    // The last two positions have no later ones to learn from, so they are the least certain.
    for index in (0..steps.len()).rev().take(2) {
        if is_undecided(outlooks[index]) {
            indexes.push(index);
        }
    }

    // A move that seems to miss a win has kept it, if every reply turns out to lose.
    for index in moves_judged(remarks, Verdict::MissedWin) {
        let reply = index + 1;
        if !is_undecided(outlooks[reply]) {
            continue;
        }
        indexes.push(reply);
        let other_replies_lose = steps[reply].alternative_outlook().is_none_or(Outlook::is_loss);
        if other_replies_lose && reply + 1 < steps.len() {
            indexes.push(reply + 1);
        }
    }

    // A move that seems to lose is not to blame, if every other move turns out to lose too.
    indexes.extend(moves_judged(remarks, Verdict::Losing));
    indexes
}

/// The positions where the player to move may have had a forced win, the last first.
fn promising(steps: &[Step], outlooks: &[Option<Outlook>]) -> Vec<usize> {
    let mut indexes = Vec::new();
    for (index, step) in steps.iter().enumerate().rev() {
        if let Some(Outlook::Open { lead }) = outlooks[index]
            && lead >= PROMISING_LEAD
            && step.estimated_lead().is_some_and(|alternative| alternative > 0)
        {
            indexes.push(index);
        }
    }
    indexes
}

/// The positions that decide whether a move is a mistake, where that is close. The closest first.
fn close_calls(
    steps: &[Step],
    outlooks: &[Option<Outlook>],
    remarks: &[Option<Remark>],
) -> Vec<usize> {
    let mut calls = Vec::new();
    for (index, remark) in remarks.iter().enumerate() {
        let Some(remark) = remark else { continue };
        let Some(alternative) = steps[index].alternative_outlook() else { continue };
        let margin = margin(remark.outlook.lead(), alternative.lead());
        if margin > CLOSE_MARGIN {
            continue;
        }
        calls.push(CloseCall { margin, index });
        if let Some(source) = source_of_value(steps, outlooks, index) {
            calls.push(CloseCall { margin, index: source });
        }
    }
    calls.sort_unstable();
    calls.into_iter().map(|call| call.index).collect()
}

/// How far the estimates would have to be wrong for a move's verdict to change.
fn margin(played_lead: i8, alternative_lead: i8) -> i32 {
    let threshold = remark::mistake_threshold(alternative_lead);
    let from_threshold = (i32::from(threshold) - i32::from(played_lead)).abs();
    // No move is a mistake in a hopeless position, so the deeper in one, the safer the verdict.
    let hopelessness = i32::from(-OVERWHELMING_LEAD) - i32::from(alternative_lead);
    from_threshold.max(2 * hopelessness)
}

/// The later position whose search gives a move its value: the first where best play leaves the game.
fn source_of_value(steps: &[Step], outlooks: &[Option<Outlook>], index: usize) -> Option<usize> {
    (index + 1..steps.len()).find(|&later| {
        let alternative = steps[later].alternative_outlook();
        alternative.is_some() && alternative == outlooks[later]
    })
}

/// The indexes of the moves with this verdict, the last first.
fn moves_judged(remarks: &[Option<Remark>], verdict: Verdict) -> Vec<usize> {
    let mut indexes = Vec::new();
    for (index, remark) in remarks.iter().enumerate().rev() {
        if remark.as_ref().is_some_and(|remark| remark.verdict == verdict) {
            indexes.push(index);
        }
    }
    indexes
}

fn is_undecided(outlook: Option<Outlook>) -> bool {
    matches!(outlook, Some(Outlook::Open { .. }))
}
