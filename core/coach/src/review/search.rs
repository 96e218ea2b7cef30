use gomoku_engine::{Analyser, Analysis, ShouldStop};
use gomoku_rules::{Action, Game};
use serde::{Deserialize, Serialize};

use crate::request::AnalysisRequest;

/// A search of one of a game's positions, without the move that was played there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReviewSearch {
    /// How many of the game's actions lead to the position.
    pub actions: usize,
    pub nodes: u64,
    pub kind: SearchKind,
}

/// What a search looks for, on behalf of the player to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SearchKind {
    /// The best move, and what it is worth.
    Estimate,
    ProveWin,
    ProveLoss,
}

impl ReviewSearch {
    /// Runs it. A review's searches share a transposition table, so the answer is the same every
    /// time only if `analyser` has run the review's earlier searches and nothing else.
    pub fn run(
        self,
        game: &Game,
        analyser: &mut Analyser,
        should_stop: ShouldStop,
    ) -> Option<Analysis> {
        let mut request = AnalysisRequest::new(game, self.nodes);
        request.game.rewind(self.actions);
        if let Some(&(_, Action::Place(played))) = game.history().get(self.actions) {
            request.excluded = Some(played);
        }
        let colour = request.game.to_move();
        let favourite = match self.kind {
            SearchKind::Estimate => None,
            SearchKind::ProveWin => Some(colour),
            SearchKind::ProveLoss => Some(colour.other()),
        };
        let should_stop = |nodes| should_stop(nodes) || nodes >= self.nodes;
        analyser.analyse(request.game.board(), colour, &request.points(), favourite, &should_stop)
    }
}
