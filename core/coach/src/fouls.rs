//! Why a point is forbidden under Renju, or why it only seems to be.

use gomoku_rules::Colour::{Black, White};
use gomoku_rules::{Board, Direction, Foul, Game, Point, Run, Shape, WinRule};

use crate::position::with_stone;
use crate::threats::{self, Row};

/// A point where Black seems to make two threes, and may play because one is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FalseFork {
    pub point: Point,
    /// The three that is false.
    pub three: Row,
    pub flaw: Flaw,
}

/// Why a three that looks open can't become an open four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoRoom,
    /// The point for the open four is forbidden.
    NeedsFoul(Point, Foul),
    /// The point for the open four makes a five on another line.
    NeedsFive(Point),
}

/// The lines that make a point forbidden.
pub fn rows(board: &Board, point: Point) -> Vec<Row> {
    let least = match board.foul(point) {
        None => return Vec::new(),
        Some(Foul::Overline) => return overlines(board, point),
        Some(Foul::DoubleFour) => Shape::Four,
        Some(_) => Shape::OpenThree,
    };
    let mut rows = Vec::new();
    for (direction, shape) in Direction::ALL.into_iter().zip(board.shapes(point, Black)) {
        if shape >= least {
            rows.push(row(board, point, direction, shape >= Shape::Four));
        }
    }
    rows
}

fn overlines(board: &Board, point: Point) -> Vec<Row> {
    let overlines = board.runs(point, Black).into_iter().filter(|run| run.stones() > 5);
    overlines.map(|stones| Row { colour: Black, is_four: true, stones }).collect()
}

/// The row that spans every three, or every four, that a black stone on the point makes on one line.
fn row(board: &Board, point: Point, direction: Direction, is_four: bool) -> Row {
    let wanted = if is_four { 4 } else { 3 };
    let mut span = Run { from: point, to: point };
    for mut stones in threats::windows(board, point, Black, direction) {
        stones.retain(|&at| at == point || board.stone(at).is_some());
        if stones.len() == wanted {
            for stone in stones {
                span = Run { from: span.from.min(stone), to: span.to.max(stone) };
            }
        }
    }
    Row { colour: Black, is_four, stones: span }
}

/// The point where Black must now block White's four, if it is forbidden, and its foul.
pub fn forbidden_block(game: &Game) -> Option<(Point, Foul)> {
    if game.to_move() != Black {
        return None;
    }
    let blocks: Vec<Point> = game.board().winning_points(White).collect();
    let [block] = blocks[..] else { return None };
    Some((block, game.board().foul(block)?))
}

impl FalseFork {
    /// Every one on the board.
    pub fn all(board: &Board) -> impl Iterator<Item = Self> {
        board.empty_points().filter_map(|point| Self::at(board, point))
    }

    /// The one that Black's last stone made, whether or not White has replied.
    pub fn last_played(game: &Game) -> Option<Self> {
        let mut before = game.board().clone();
        for point in game.stones().rev().take(2) {
            before.remove(point);
            if game.board().stone(point) == Some(Black) {
                return Self::at(&before, point);
            }
        }
        None
    }

    /// The one on an empty point, if it is one.
    pub fn at(board: &Board, point: Point) -> Option<Self> {
        if board.rule() != WinRule::Renju
            || !board.allows(point, Black)
            || board.wins_at(point, Black)
        {
            return None;
        }
        let mut seeming_threes = 0;
        let mut false_direction = None;
        for (direction, shape) in Direction::ALL.into_iter().zip(board.shapes(point, Black)) {
            let is_three = matches!(shape, Shape::Three | Shape::OpenThree);
            if is_three && looks_open(board, point, direction) {
                seeming_threes += 1;
                if shape == Shape::Three && false_direction.is_none() {
                    false_direction = Some(direction);
                }
            }
        }
        if seeming_threes < 2 {
            return None;
        }
        let direction = false_direction?;
        let three = row(board, point, direction, false);
        Some(Self { point, three, flaw: flaw(board, point, direction)? })
    }
}

/// Whether the three through a point has at most one gap, and an empty point at each end.
fn looks_open(board: &Board, point: Point, direction: Direction) -> bool {
    let three = row(board, point, direction, false).stones;
    let before = board.size().walk(three.from, direction, -1);
    let after = board.size().walk(three.to, direction, 1);
    let is_empty = |end: Option<Point>| end.is_some_and(|end| board.stone(end).is_none());
    three.stones() <= 4 && is_empty(before) && is_empty(after)
}

fn flaw(board: &Board, point: Point, direction: Direction) -> Option<Flaw> {
    let after = with_stone(board, point, Black)?;
    let Some(next) = board.open_four_points(point, direction).next() else {
        return Some(Flaw::NoRoom);
    };
    Some(match after.foul(next) {
        Some(foul) => Flaw::NeedsFoul(next, foul),
        None => Flaw::NeedsFive(next),
    })
}
