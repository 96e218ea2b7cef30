//! The threats on a board, as the overlay shows them.

use gomoku_rules::{Board, Colour, Direction, Point, Run, Shape, Threat, WinRule};

/// A four, an open three or a lesser line, from its first stone to its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) colour: Colour,
    pub(crate) is_four: bool,
    pub(crate) stones: Run,
}

pub(crate) fn rows(board: &Board) -> Vec<Row> {
    let starts =
        board.stones().flat_map(|stone| Direction::ALL.map(|direction| (stone, direction)));
    starts
        .filter_map(|((point, colour), direction)| row_from(board, point, colour, direction))
        .collect()
}

/// The row that has its first stone on `from`.
fn row_from(board: &Board, from: Point, colour: Colour, direction: Direction) -> Option<Row> {
    let kind = |point| match board.shapes(point, colour)[direction as usize] {
        Shape::Four | Shape::DoubleFour | Shape::OpenFour => Some(true),
        Shape::OpenThree => Some(false),
        _ => None,
    };
    let is_four = kind(from)?;
    // A row may have a gap of one point.
    let neighbour = |point, step: i8| {
        let mut near = [step, 2 * step]
            .into_iter()
            .flat_map(|steps| board.size().walk(point, direction, steps));
        near.find(|&at| board.stone(at).is_some())
            .filter(|&at| board.stone(at) == Some(colour) && kind(at) == Some(is_four))
    };
    let to = std::iter::successors(Some(from), |&point| neighbour(point, 1)).last()?;
    (neighbour(from, -1).is_none() && to != from).then_some(Row {
        colour,
        is_four,
        stones: Run { from, to },
    })
}

/// The stones that a stone on an empty point would join along one line, as part of the fullest five.
pub(crate) fn row_through(
    board: &Board,
    point: Point,
    colour: Colour,
    direction: Direction,
) -> Option<Row> {
    let window = |start: i8| {
        let points: Option<Vec<Point>> =
            (start..start + 5).map(|steps| board.size().walk(point, direction, steps)).collect();
        let points = points
            .filter(|points| points.iter().all(|&at| board.stone(at) != Some(colour.other())))?;
        Some(Vec::from_iter(points.into_iter().filter(|&at| board.stone(at).is_some())))
    };
    let stones = (-4..=0).filter_map(window).max_by_key(Vec::len)?;
    Some(Row {
        colour,
        is_four: stones.len() == 4,
        stones: Run { from: *stones.first()?, to: *stones.last()? },
    })
}

impl Row {
    /// The same row, stretched to a point on its line.
    pub(crate) fn reaching(self, point: Point) -> Self {
        let Run { from, to } = self.stones;
        let runs = [self.stones, Run { from: point, to }, Run { from, to: point }];
        let stones = runs.into_iter().max_by_key(|run| run.from.distance(run.to));
        Self { stones: stones.unwrap_or(self.stones), ..self }
    }
}

pub(crate) fn is_double(threat: Threat) -> bool {
    matches!(threat, Threat::ThreeThree | Threat::FourThree | Threat::DoubleFour)
}

/// The points where one stone of `colour` makes two threats.
pub(crate) fn doubles(board: &Board, colour: Colour) -> impl Iterator<Item = Point> {
    board.empty_points().filter(move |&point| is_double(board.threat(point, colour)))
}

/// Whether a stone would make six or more in a row, and neither win nor be refused.
pub(crate) fn makes_six(board: &Board, point: Point, colour: Colour) -> bool {
    board.runs(point, colour).iter().any(|run| run.stones() > 5)
        && !board.wins_at(point, colour)
        && board.allows(point, colour)
}

/// Whether a white stone makes a four whose only block is forbidden to Black.
pub(crate) fn traps(board: &Board, point: Point) -> bool {
    let is_four = || matches!(board.threat(point, Colour::White), Threat::Four | Threat::FourThree);
    board.rule() == WinRule::Renju && is_four() && {
        let mut after = board.clone();
        after.place(point, Colour::White).is_ok()
            && after.winning_points(Colour::White).any(|block| after.foul(block).is_some())
    }
}
