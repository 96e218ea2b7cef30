use gomoku_engine::{Analysis, ShouldStop};
use gomoku_rules::{Game, Point};

/// Asks for the best next stone. It counts nodes, not time, so every device gives one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnalysisRequest {
    pub game: Game,
    /// A point to leave out.
    pub excluded: Option<Point>,
    pub nodes: u64,
}

impl AnalysisRequest {
    /// A request that leaves no point out.
    pub fn new(game: &Game, nodes: u64) -> Self {
        Self { game: game.clone(), excluded: None, nodes }
    }

    /// Runs the search. There is no answer if there is no point to choose.
    pub fn answer(&self, should_stop: ShouldStop) -> Option<Analysis> {
        let should_stop = |nodes| nodes >= self.nodes || should_stop(nodes);
        gomoku_engine::analyse(self.game.board(), self.game.to_move(), &self.points(), &should_stop)
    }

    /// The points to choose from, the most central first. An empty board has only its centre.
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
