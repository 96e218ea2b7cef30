use std::io::{self, Write};

use gomoku_app::{BoardMark, BoardView, GameView, PointView, terminal};
use gomoku_rules::{Colour, Square};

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
    let letters = board.columns.join("  ");
    writeln!(out, "\n    {letters}")?;
    for (number, row) in board.rows.iter().zip(board.points.chunks(board.size.into())).rev() {
        let cells: String = row.iter().map(|point| cell(board, point)).collect();
        writeln!(out, "{number:>2} {cells} {number}")?;
    }
    writeln!(out, "    {letters}\n")
}

fn cell(board: &BoardView, view: &PointView) -> String {
    let barred = board.barred.map(|span| Square { from: span.start, to: span.end });
    match view.stone.map(symbol) {
        Some(stone) if board.last_move == Some(view.point) => format!("({stone})"),
        Some(stone) => format!(" {stone} "),
        None if barred.is_some_and(|square| square.contains(view.point)) => " # ".into(),
        None if board.marks.contains(&BoardMark::Forbidden { point: view.point }) => " # ".into(),
        None if board.star_points.contains(&view.point) => " + ".into(),
        None => " . ".into(),
    }
}
