use gomoku_engine::{Analysis, ShouldStop};
use gomoku_rules::{Game, Point};

/// A request to search for the best move. Its limit is in nodes and not time, so every device gets
/// the same answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisRequest {
    pub game: Game,
    /// A move that the search must not consider.
    pub excluded: Option<Point>,
    pub nodes: u64,
}

impl AnalysisRequest {
    /// Creates a request with no excluded move.
    pub fn new(game: &Game, nodes: u64) -> Self {
        Self { game: game.clone(), excluded: None, nodes }
    }

    /// Runs the search. Returns `None` if there is no move to consider.
    pub fn answer(&self, should_stop: ShouldStop) -> Option<Analysis> {
        let should_stop = |nodes| nodes >= self.nodes || should_stop(nodes);
        gomoku_engine::analyse(self.game.board(), self.game.to_move(), &self.points(), &should_stop)
    }

    /// The moves to consider, nearest the centre first. On an empty board, only the centre is
    /// returned.
    pub(crate) fn points(&self) -> Vec<Point> {
        let board = self.game.board();
        let centre = board.size().centre();
        let mut points: Vec<Point> = self.game.legal_points().collect();
        points.retain(|&point| Some(point) != self.excluded);
        if board.stone_count() == 0 {
            points.retain(|&point| point == centre);
        }
        points.sort_by_key(|point| point.distance(centre));
        points
    }
}
