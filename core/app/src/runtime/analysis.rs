use gomoku_engine::{Analysis, ShouldStop};
use gomoku_rules::{Game, Point};

/// Asks for the best next stone. It counts nodes, not time, so every device gives one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct AnalysisRequest {
    pub(crate) game: Game,
    /// A point to leave out.
    pub(crate) excluded: Option<Point>,
    pub(crate) nodes: u64,
}

impl AnalysisRequest {
    pub(crate) fn new(game: &Game, nodes: u64) -> Self {
        Self { game: game.clone(), excluded: None, nodes }
    }

    /// The points to choose from, the most central first.
    pub(crate) fn points(&self) -> Vec<Point> {
        let board = self.game.board();
        let centre = board.size().centre();
        let mut points: Vec<Point> = self
            .game
            .legal_points()
            .filter(|&point| {
                Some(point) != self.excluded && (board.stone_count() > 0 || point == centre)
            })
            .collect();
        points.sort_by_key(|point| point.distance(centre));
        points
    }

    pub(crate) fn answer(&self, should_stop: ShouldStop) -> Option<Analysis> {
        let should_stop = |nodes| nodes >= self.nodes || should_stop(nodes);
        gomoku_engine::analyse(self.game.board(), self.game.to_move(), &self.points(), &should_stop)
    }
}
