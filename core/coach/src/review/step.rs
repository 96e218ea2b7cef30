//! A game's positions, and what the searches have found in each.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Action, Game, Outcome, Player, Point, Turn};

use super::search::SearchKind;
use crate::request::AnalysisRequest;

/// One position of the game under review, with the move played there and the search results.
#[derive(Clone, Debug)]
pub(super) struct Step {
    /// How many of the game's actions lead here.
    pub(super) actions: usize,
    pub(super) played: Option<Point>,
    /// The best of the moves that were not played, once the position has been searched.
    pub(super) alternative: Option<Analysis>,
    /// The number of searches for this position's value. `proofs` counts those for a forced result.
    pub(super) estimates: usize,
    pub(super) proofs: usize,
    /// The result for the player to move, if the game is over on the board.
    result: Option<Outlook>,
    /// Whether the move is one of a Swap opening's first stones, which the review does not judge.
    is_layout: bool,
    /// Whether there is another move to compare with the one that was played.
    has_choice: bool,
}

/// A step for the position before each of a game's stones, and one for the final position.
pub(super) fn steps_of(game: &Game) -> Vec<Step> {
    let mut steps = Vec::new();
    let mut position = game.clone();
    position.rewind(0);
    for &(_, action) in game.history() {
        match action {
            Action::Place(point) => steps.push(Step::new(&position, Some(point))),
            Action::Choose(_) => {}
            Action::Resign(_) | Action::RunOut(_) | Action::AgreeDraw => break,
        }
        position.play_recorded(action).expect("the start of a legal game is legal");
    }
    steps.push(Step::new(&position, None));
    steps
}

/// How good each position is for the player to move, worked out backwards from the end of the game.
/// The work stops at a position that has not been searched yet: it and all earlier ones are `None`.
pub(super) fn outlooks(steps: &[Step]) -> Vec<Option<Outlook>> {
    let mut outlooks = vec![None; steps.len()];
    // The outlook of the move played. The final position has no move, so use the game's result.
    let mut played = steps.last().and_then(|last| last.result);
    for (index, step) in steps.iter().enumerate().rev() {
        if step.needs_first_search() {
            break;
        }
        if step.is_layout {
            // An opening stone's alternatives are not searched, so turn a proof into an estimate.
            played = played.map(|outlook| Outlook::Open { lead: outlook.lead() });
        }
        let best = played.max(step.alternative_outlook());
        outlooks[index] = best;
        played = best.map(Outlook::for_last_mover);
    }
    outlooks
}

impl Step {
    fn new(position: &Game, played: Option<Point>) -> Self {
        let is_layout = played.is_some() && position.colour_of(Player::First).is_none();
        Self {
            actions: position.history().len(),
            played,
            alternative: None,
            estimates: 0,
            proofs: 0,
            result: result(position),
            is_layout,
            has_choice: !is_layout && has_choice(position, played),
        }
    }

    pub(super) fn needs_first_search(&self) -> bool {
        self.has_choice && self.estimates == 0
    }

    pub(super) fn alternative_outlook(&self) -> Option<Outlook> {
        Some(self.alternative.as_ref()?.outlook)
    }

    /// The best alternative's estimated lead. `None` if it is unsearched, or proved to win or lose.
    pub(super) fn estimated_lead(&self) -> Option<i8> {
        match self.alternative_outlook()? {
            Outlook::Open { lead } => Some(lead),
            Outlook::Wins { .. } | Outlook::Loses { .. } => None,
        }
    }

    /// Records the result of a search of this position.
    pub(super) fn record(&mut self, kind: SearchKind, analysis: Analysis) {
        match kind {
            SearchKind::Estimate => self.estimates += 1,
            SearchKind::ProveWin | SearchKind::ProveLoss => self.proofs += 1,
        }
        // A search that fails to prove a win returns only a lower bound on that side's lead. Keep
        // the result only if the bound is better for that side than the current estimate.
        let is_improvement = match (kind, analysis.outlook) {
            (SearchKind::ProveWin, Outlook::Open { lead }) => Some(lead) > self.estimated_lead(),
            (SearchKind::ProveLoss, Outlook::Open { lead }) => Some(lead) < self.estimated_lead(),
            _ => true,
        };
        if is_improvement {
            self.alternative = Some(analysis);
        }
    }
}

fn result(position: &Game) -> Option<Outlook> {
    let outcome = position.outcome()?;
    if matches!(outcome, Outcome::Five { .. }) {
        Some(Outlook::Loses { moves: 0 })
    } else if position.foul().is_some() {
        Some(Outlook::Wins { moves: 0 })
    } else {
        Some(Outlook::Open { lead: 0 })
    }
}

fn has_choice(position: &Game, played: Option<Point>) -> bool {
    let Some(turn) = position.turn() else { return false };
    let Turn::Place { colour, .. } = turn else { return true };
    let Some(point) = played else { return true };
    // No move is better than a five.
    if position.board().wins_at(point, colour) {
        return false;
    }
    let others = AnalysisRequest { excluded: played, ..AnalysisRequest::new(position, 0) };
    !others.points().is_empty()
}
