//! The threats on a board, and the rows of stones that show them.

use gomoku_rules::{Board, Colour, Direction, Point, Run, Shape, Threat, WinRule};

use crate::position::with_stone;

/// A four, an open three or a lesser line, from its first stone to its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub colour: Colour,
    pub is_four: bool,
    pub stones: Run,
}

impl Row {
    /// The same row, stretched to a point on its line.
    pub(crate) fn reaching(self, point: Point) -> Self {
        let Run { from, to } = self.stones;
        let mut longest = self.stones;
        for run in [Run { from: point, to }, Run { from, to: point }] {
            if run.stones() >= longest.stones() {
                longest = run;
            }
        }
        Self { stones: longest, ..self }
    }
}

/// Every four and open three on the board.
pub fn rows(board: &Board) -> Vec<Row> {
    let mut rows = Vec::new();
    for (point, colour) in board.stones() {
        for direction in Direction::ALL {
            rows.extend(row_from(board, point, colour, direction));
        }
    }
    rows
}

/// The four or open three that has its first stone on `from`.
fn row_from(board: &Board, from: Point, colour: Colour, direction: Direction) -> Option<Row> {
    let threat = line_threat(board, from, colour, direction)?;
    let next_in_row = |point, step| {
        let next = next_stone(board, point, direction, step)?;
        let belongs = board.stone(next) == Some(colour)
            && line_threat(board, next, colour, direction) == Some(threat);
        belongs.then_some(next)
    };
    if next_in_row(from, -1).is_some() {
        return None;
    }
    let mut to = next_in_row(from, 1)?;
    while let Some(next) = next_in_row(to, 1) {
        to = next;
    }
    Some(Row { colour, is_four: threat == Threat::Four, stones: Run { from, to } })
}

/// Whether a stone is part of a four of any kind, or of an open three, along one line.
fn line_threat(
    board: &Board,
    point: Point,
    colour: Colour,
    direction: Direction,
) -> Option<Threat> {
    match shape_along(board, point, colour, direction) {
        Shape::Four | Shape::DoubleFour | Shape::OpenFour => Some(Threat::Four),
        Shape::OpenThree => Some(Threat::OpenThree),
        _ => None,
    }
}

/// The next stone along a line, across a gap of at most one point. `step` is 1 or −1.
fn next_stone(board: &Board, from: Point, direction: Direction, step: i8) -> Option<Point> {
    for steps in [step, 2 * step] {
        let point = board.size().walk(from, direction, steps)?;
        if board.stone(point).is_some() {
            return Some(point);
        }
    }
    None
}

/// What a stone of `colour` on the point makes along one line.
pub(crate) fn shape_along(
    board: &Board,
    point: Point,
    colour: Colour,
    direction: Direction,
) -> Shape {
    board.shapes(point, colour)[direction as usize]
}

/// Each stretch of five points through `point`, along one line, where `colour` could make a five.
pub(crate) fn windows(
    board: &Board,
    point: Point,
    colour: Colour,
    direction: Direction,
) -> Vec<Vec<Point>> {
    let mut windows = Vec::new();
    for start in -4..=0 {
        let window: Vec<Point> = (start..start + 5)
            .filter_map(|steps| board.size().walk(point, direction, steps))
            .collect();
        let is_blocked = window.iter().any(|&at| board.stone(at) == Some(colour.other()));
        if window.len() == 5 && !is_blocked {
            windows.push(window);
        }
    }
    windows
}

/// The stones that a stone on an empty point would join along one line, in the fullest window.
pub(crate) fn row_through(
    board: &Board,
    point: Point,
    colour: Colour,
    direction: Direction,
) -> Option<Row> {
    let mut fullest = Vec::new();
    for mut stones in windows(board, point, colour, direction) {
        stones.retain(|&at| board.stone(at).is_some());
        if stones.len() >= fullest.len() {
            fullest = stones;
        }
    }
    let stones = Run { from: *fullest.first()?, to: *fullest.last()? };
    Some(Row { colour, is_four: fullest.len() == 4, stones })
}

/// Whether it is two threats made by one stone.
pub fn is_double(threat: Threat) -> bool {
    matches!(threat, Threat::ThreeThree | Threat::FourThree | Threat::DoubleFour)
}

/// The points where one stone of `colour` makes two threats.
pub fn doubles(board: &Board, colour: Colour) -> impl Iterator<Item = Point> {
    board.empty_points().filter(move |&point| is_double(board.threat(point, colour)))
}

/// Whether a stone would make a four that has just one point to be blocked on.
pub(crate) fn makes_simple_four(board: &Board, point: Point, colour: Colour) -> bool {
    matches!(board.threat(point, colour), Threat::Four | Threat::FourThree)
}

/// Whether a stone would make six or more in a row, and neither win nor be refused.
pub fn makes_six(board: &Board, point: Point, colour: Colour) -> bool {
    board.runs(point, colour).iter().any(|run| run.stones() > 5)
        && !board.wins_at(point, colour)
        && board.allows(point, colour)
}

/// Whether a white stone makes a four whose only block is forbidden to Black.
pub fn traps(board: &Board, point: Point) -> bool {
    if board.rule() != WinRule::Renju || !makes_simple_four(board, point, Colour::White) {
        return false;
    }
    let Some(after) = with_stone(board, point, Colour::White) else { return false };
    after.winning_points(Colour::White).any(|block| after.foul(block).is_some())
}

/// Whether White has a point that [`traps`] Black.
pub(crate) fn has_trap(board: &Board) -> bool {
    board.empty_points().any(|point| traps(board, point))
}
