use std::io::{self, Write};

use gomoku_app::{BoardMark, BoardView, GameView, PointView, terminal};
use gomoku_rules::{Colour, Point, Square};

/// Draws the board, then says how the game stands. The headline comes last.
pub(crate) fn game(game: &GameView, out: &mut impl Write) -> io::Result<()> {
    board(&game.board, out)?;
    writeln!(out, "{}", terminal::legend(symbol(Colour::Black), symbol(Colour::White)))?;
    for line in [&game.status.notice, &game.status.detail].into_iter().flatten() {
        writeln!(out, "{line}")?;
    }
    writeln!(out, "{}", game.status.headline)
}

/// Letters, since a filled circle looks white on a dark terminal.
fn symbol(colour: Colour) -> char {
    match colour {
        Colour::Black => 'X',
        Colour::White => 'O',
    }
}

fn board(board: &BoardView, out: &mut impl Write) -> io::Result<()> {
    let rows = board.points.chunks(board.size.into());
    let bottom_row = &board.points[..board.size.into()];
    let letters = bottom_row.iter().map(|view| view.point.column_letter().to_string());
    let letters = Vec::from_iter(letters).join("  ");
    writeln!(out, "\n    {letters}")?;
    for row in rows.rev() {
        let number = row[0].point.row_number();
        let cells: String = row.iter().map(|point| cell(board, point)).collect();
        writeln!(out, "{number:>2} {cells} {number}")?;
    }
    writeln!(out, "    {letters}\n")
}

fn cell(board: &BoardView, view: &PointView) -> String {
    match view.stone.map(symbol) {
        Some(stone) if board.last_move == Some(view.point) => format!("({stone})"),
        Some(stone) => format!(" {stone} "),
        None if board.marks.iter().any(|mark| bars(mark, view.point)) => " # ".into(),
        None if board.star_points().contains(&view.point) => " + ".into(),
        None => " . ".into(),
    }
}

/// Whether a mark says that no stone may go on a point.
fn bars(mark: &BoardMark, point: Point) -> bool {
    match *mark {
        BoardMark::Barred { span } => Square { from: span.start, to: span.end }.contains(point),
        BoardMark::Forbidden { point: forbidden } => forbidden == point,
        _ => false,
    }
}
