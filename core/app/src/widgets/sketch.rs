use gomoku_rules::{Board, Colour, Point};

use crate::api::Sketch;

/// A sketch shows at least this many lines, so that its stones are of a similar size.
const LEAST_LINES: u8 = 7;
/// A corner of a game that Black has won, from the top row down.
const BANNER: [&str; 5] = ["......x..", "...o.xo..", "..oxxxo..", "...xoo...", "..x.o...."];

impl Sketch {
    /// The smallest square that holds every stone.
    pub(crate) fn of(board: &Board) -> Self {
        let size = board.size().lines();
        let extent = |line: fn(Point) -> u8| {
            let lines = || board.stones().map(|(point, _)| line(point));
            lines().min().zip(lines().max()).unwrap_or((size / 2, size / 2))
        };
        let extents = [extent(|point| point.column), extent(|point| point.row)];
        let side = extents.iter().fold(LEAST_LINES, |side, (low, high)| side.max(high - low + 1));
        let [left, bottom] =
            extents.map(|(low, high)| ((low + high + 1).saturating_sub(side) / 2).min(size - side));
        Self::square(board, left, bottom, side)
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
        let stones = |wanted| {
            let rows = (0..).zip(BANNER.iter().rev());
            let marks = rows.flat_map(|(row, marks)| {
                (0..).zip(marks.chars()).map(move |(column, mark)| (Point::new(column, row), mark))
            });
            marks.filter(|&(_, mark)| mark == wanted).map(|(point, _)| point).collect()
        };
        let (columns, rows) = (BANNER[0].len() as u8, BANNER.len() as u8);
        Self { columns, rows, black: stones('x'), white: stones('o') }
    }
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
