//! A game's positions, and what the searches have found in each.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Action, Game, Outcome, Player, Point, Turn};

use super::search::SearchKind;
use crate::request::AnalysisRequest;

/// The position before a stone, or the game's last.
#[derive(Clone, Debug)]
pub(super) struct Step {
    /// How many of the game's actions lead here.
    pub(super) actions: usize,
    pub(super) played: Option<Point>,
    /// The best of the moves that were not played, once the position has been searched.
    pub(super) alternative: Option<Analysis>,
    /// How many searches of each kind it has had.
    pub(super) estimates: usize,
    pub(super) proofs: usize,
    /// The result for the player to move, if the game is over on the board.
    result: Option<Outlook>,
    /// Whether the stone is part of a Swap layout, where no stone is better than another.
    is_layout: bool,
    /// Whether there is another move to compare with the one that was played.
    has_choice: bool,
}

/// The position before each of a game's stones, and the last.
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

/// How each position stands for the player to move, as far back from the end as it is known.
pub(super) fn outlooks(steps: &[Step]) -> Vec<Option<Outlook>> {
    let mut outlooks = vec![None; steps.len()];
    // What the move that was played is worth. The last position has only the game's result.
    let mut played = steps.last().and_then(|last| last.result);
    for (index, step) in steps.iter().enumerate().rev() {
        if step.needs_first_search() {
            break;
        }
        if step.is_layout {
            // The other stones that could have been placed are unsearched, so nothing is proved.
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

    /// The alternative's lead, unless it is proved to win or to lose.
    pub(super) fn estimated_lead(&self) -> Option<i8> {
        match self.alternative_outlook()? {
            Outlook::Open { lead } => Some(lead),
            Outlook::Wins { .. } | Outlook::Loses { .. } => None,
        }
    }

    /// Takes the answer to a search of this position.
    pub(super) fn record(&mut self, kind: SearchKind, analysis: Analysis) {
        match kind {
            SearchKind::Estimate => self.estimates += 1,
            SearchKind::ProveWin | SearchKind::ProveLoss => self.proofs += 1,
        }
        // A search that fails to find a proof reports only the least that the favourite's lead can
        // be. That is news only if it is more than the estimate so far.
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
