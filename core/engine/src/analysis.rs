use gomoku_rules::{Board, Colour, Point};

use crate::Outlook;
use crate::budget::{Budget, ShouldStop};
use crate::position::Spot;
use crate::search::{self, Search, Until, Verdict};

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

#[cfg(feature = "training")]
pub(crate) fn search_among<'a>(
    board: &Board,
    colour: Colour,
    among: &[Point],
    should_stop: ShouldStop<'a>,
) -> Option<(Search<'a>, Verdict)> {
    let mut search = Search::new(board, Budget::new(should_stop));
    let verdict = search.among(board, colour, among, None)?;
    Some((search, verdict))
}

impl Search<'_> {
    fn among(
        &mut self,
        board: &Board,
        colour: Colour,
        among: &[Point],
        favourite: Option<Colour>,
    ) -> Option<Verdict> {
        let is_empty =
            |&&point: &&Point| board.size().contains(point) && board.stone(point).is_none();
        let spots =
            self.rank(colour, among.iter().filter(is_empty).map(|&point| point.into()).collect());
        match favourite {
            Some(favourite) => self.prove(colour, spots, favourite),
            None => self.best_of(colour, spots, Until::Decided),
        }
    }

    /// With a `favourite`, it looks only for that side's forced win.
    pub(crate) fn analyse(
        &mut self,
        board: &Board,
        colour: Colour,
        among: &[Point],
        favourite: Option<Colour>,
    ) -> Option<Analysis> {
        let verdict = self.among(board, colour, among, favourite)?;
        let (outlook, nodes) = (search::outlook(verdict.value), self.budget.nodes());
        let replies = self.replies(colour, verdict).into_iter().map(Spot::point).collect();
        Some(Analysis { outlook, best: verdict.best.point(), replies, nodes })
    }
}
