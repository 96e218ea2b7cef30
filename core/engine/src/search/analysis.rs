//! One position's best move, its outlook and the play that follows.

use gomoku_rules::{Board, Colour, Point};

use super::root::Until;
use super::score::{self, ScoredMove};
use super::state::Search;
use crate::budget::{Budget, ShouldStop};
use crate::outlook::Outlook;
use crate::position::Spot;

/// What a search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub outlook: Outlook,
    pub best: Point,
    /// The moves that follow the best one: up to the five, if the game is decided.
    pub replies: Vec<Point>,
    pub nodes: u64,
}

impl Analysis {
    /// The best move and its replies.
    pub fn line(&self) -> Vec<Point> {
        [&[self.best], &self.replies[..]].concat()
    }
}

/// The best of some moves for `colour`, unless none of them is to a legal point. A loss means
/// that each of them loses. Of equal moves it prefers the earlier.
pub fn analyse(
    board: &Board,
    colour: Colour,
    among: &[Point],
    should_stop: ShouldStop,
) -> Option<Analysis> {
    Search::new(board, Budget::new(should_stop)).analyse(board, colour, among, None)
}

impl Search<'_> {
    /// The best of some moves. With a `favourite`, it looks only for that side's forced win.
    pub(crate) fn best_among(
        &mut self,
        board: &Board,
        colour: Colour,
        among: &[Point],
        favourite: Option<Colour>,
    ) -> Option<ScoredMove> {
        let mut spots = Vec::new();
        for &point in among {
            if board.size().contains(point) && board.stone(point).is_none() {
                spots.push(Spot::from(point));
            }
        }
        let spots = self.rank(colour, spots);
        match favourite {
            Some(favourite) => self.prove(colour, spots, favourite),
            None => self.best_of(colour, spots, Until::Decided),
        }
    }

    /// The same, with the replies.
    pub(super) fn analyse(
        &mut self,
        board: &Board,
        colour: Colour,
        among: &[Point],
        favourite: Option<Colour>,
    ) -> Option<Analysis> {
        let best = self.best_among(board, colour, among, favourite)?;
        // Finding the replies starts a new count of nodes.
        let nodes = self.budget.nodes();
        let replies = self.replies(colour, best).into_iter().map(Spot::point).collect();
        let outlook = score::outlook(best.value);
        Some(Analysis { outlook, best: best.spot.point(), replies, nodes })
    }
}
