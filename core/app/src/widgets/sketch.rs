use std::ops::Range;

use gomoku_rules::{Board, Colour, Point};

use crate::api::Sketch;

/// A sketch shows at least this many lines, so that its stones are of a similar size.
const LEAST_LINES: u8 = 7;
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
        let stones = |wanted| {
            let stones = board.stones().filter(|&(_, colour)| colour == wanted);
            stones.map(|(at, _)| Point::new(at.column - left, at.row - bottom)).collect()
        };
        Self {
            columns: side,
            rows: side,
            black: stones(Colour::Black),
            white: stones(Colour::White),
        }
    }

    pub(crate) fn banner() -> Self {
        let mut sketch = Self {
            columns: BANNER[0].len() as u8,
            rows: BANNER.len() as u8,
            black: Vec::new(),
            white: Vec::new(),
        };
        for (row, marks) in (0..).zip(BANNER.iter().rev()) {
            for (column, mark) in (0..).zip(marks.chars()) {
                match mark {
                    'x' => sketch.black.push(Point::new(column, row)),
                    'o' => sketch.white.push(Point::new(column, row)),
                    _ => {}
                }
            }
        }
        sketch
    }
}

/// The columns or the rows that the stones span. On an empty board it is the middle one.
fn extent(board: &Board, line_of: fn(Point) -> u8) -> Range<u8> {
    let middle = board.size().lines() / 2;
    let lines = || board.stones().map(|(point, _)| line_of(point));
    lines().min().unwrap_or(middle)..lines().max().unwrap_or(middle) + 1
}

#[test]
fn every_pair_of_stones_fits_in_its_sketch() {
    let size = gomoku_rules::Size::MIN;
    for (one, other) in size.points().flat_map(|one| size.points().map(move |other| (one, other))) {
        let mut board = Board::new(size, Default::default());
        board.place(one, Colour::Black).unwrap();
        if board.place(other, Colour::White).is_ok() {
            let Sketch { columns, rows, black, white } = Sketch::of(&board);
            assert!([black[0], white[0]].iter().all(|at| at.column < columns && at.row < rows));
            assert_eq!(black[0].distance(white[0]), one.distance(other));
        }
    }
}
