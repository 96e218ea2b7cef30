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
    /// The expected moves after `best`. If a win or a loss is proved, they go on to the five.
    pub replies: Vec<Point>,
    pub nodes: u64,
}

impl Analysis {
    /// The best move and its replies.
    pub fn line(&self) -> Vec<Point> {
        [&[self.best], &self.replies[..]].concat()
    }
}

/// Searches for the best move for `colour` in `among`, or returns `None` if none of them is legal.
/// A losing outlook means that every move in `among` loses. Ties go to the earlier move.
pub fn analyse(
    board: &Board,
    colour: Colour,
    among: &[Point],
    should_stop: ShouldStop,
) -> Option<Analysis> {
    Search::new(board, Budget::new(should_stop)).analyse(board, colour, among, None)
}

impl Search<'_> {
    /// Searches for the best move in `among`. If `favourite` is given, it looks only for that
    /// colour's forced win.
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

    /// Runs [`best_among`](Self::best_among), and then finds the moves that follow the best one.
    pub(super) fn analyse(
        &mut self,
        board: &Board,
        colour: Colour,
        among: &[Point],
        favourite: Option<Colour>,
    ) -> Option<Analysis> {
        let best = self.best_among(board, colour, among, favourite)?;
        // Read the node count first, because `replies` resets it.
        let nodes = self.budget.nodes();
        let replies = self.replies(colour, best).into_iter().map(Spot::point).collect();
        let outlook = score::outlook(best.value);
        Some(Analysis { outlook, best: best.spot.point(), replies, nodes })
    }
}
