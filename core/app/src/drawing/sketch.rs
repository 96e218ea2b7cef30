//! Small pictures of a position, whose lines run to their edges.

use std::ops::Range;

use gomoku_rules::{Board, Colour, Point};

use super::figures::{self, CELL, GRID_WIDTH};
use crate::api::{Drawing, Figure, Location, Paint, Pen, Sketch};

/// A sketch shows at least this many lines, so that stones have a similar size in all sketches.
const LEAST_LINES: u8 = 7;
/// The distance from a sketch's edge to its nearest line.
const INSET: i32 = 75;
/// A corner of a game that Black has won, from the top row down.
const BANNER: [&str; 5] = ["......x..", "...o.xo..", "..oxxxo..", "...xoo...", "..x.o...."];

impl Sketch {
    /// The smallest square that holds every stone.
    pub(crate) fn of(board: &Board) -> Self {
        let columns = extent(board, |point| point.column);
        let rows = extent(board, |point| point.row);
        let side = LEAST_LINES.max(columns.len() as u8).max(rows.len() as u8);
        // The stones lie in the middle of the square, as far as the board's edges allow.
        let start = |lines: Range<u8>| {
            let centred = (lines.start + lines.end).saturating_sub(side) / 2;
            centred.min(board.size().lines() - side)
        };
        Self::square(board, start(columns), start(rows), side)
    }

    pub(crate) fn whole(board: &Board) -> Self {
        Self::square(board, 0, 0, board.size().lines())
    }

    fn square(board: &Board, left: u8, bottom: u8, side: u8) -> Self {
        let top = bottom + side - 1;
        let locate = |point: Point| crossing(point.column - left, top - point.row);
        let stones = board.stones().map(|(point, colour)| (locate(point), colour));
        Self::draw(side, side, &Vec::from_iter(stones))
    }

    pub(crate) fn banner() -> Self {
        let mut stones = Vec::new();
        for (row, letters) in (0..).zip(BANNER) {
            for (column, letter) in (0..).zip(letters.bytes()) {
                match letter {
                    b'x' => stones.push((crossing(column, row), Colour::Black)),
                    b'o' => stones.push((crossing(column, row), Colour::White)),
                    _ => {}
                }
            }
        }
        Self::draw(BANNER[0].len() as u8, BANNER.len() as u8, &stones)
    }

    fn draw(columns: u8, rows: u8, stones: &[(Location, Colour)]) -> Self {
        let bottom_right = crossing(columns - 1, rows - 1).moved(INSET, INSET);
        let grid = Figure::Grid {
            top_left: Location::new(0, 0),
            bottom_right,
            xs: (0..columns).map(offset).collect(),
            ys: (0..rows).map(offset).collect(),
            pen: Pen::solid(Paint::FaintGrid, GRID_WIDTH),
        };
        let [black, white] = figures::stones(stones);
        let figures = vec![Figure::Wood, grid, black, white];
        Self { drawing: Drawing { width: bottom_right.x, height: bottom_right.y, figures } }
    }
}

fn offset(line: u8) -> i32 {
    INSET + i32::from(line) * CELL
}

fn crossing(column: u8, row_from_top: u8) -> Location {
    Location::new(offset(column), offset(row_from_top))
}

/// The columns or the rows that the stones span. On an empty board it is the middle one.
fn extent(board: &Board, line_of: fn(Point) -> u8) -> Range<u8> {
    let middle = board.size().lines() / 2;
    let lines = || board.stones().map(|(point, _)| line_of(point));
    lines().min().unwrap_or(middle)..lines().max().unwrap_or(middle) + 1
}
