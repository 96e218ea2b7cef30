use gomoku_rules::{Colour, Game, Point, Restriction, Run, Size, Turn};

use crate::table::Table;
use crate::texts::text;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct BoardView {
    /// The number of lines each way.
    pub size: u8,
    /// The board's name, for a screen reader.
    pub label: String,
    /// The columns' letters, from the left.
    pub columns: Vec<String>,
    /// The rows' numbers, from the bottom.
    pub rows: Vec<String>,
    pub star_points: Vec<Point>,
    /// Every point, row by row from the bottom left.
    pub points: Vec<PointView>,
    pub last_move: Option<Point>,
    pub winning_lines: Vec<Span>,
    /// Rows of six or more that were just made, and won nothing.
    pub overlines: Vec<Span>,
    /// The square where the next stone may not go.
    pub barred: Option<Span>,
    /// The only point where the next stone may go.
    pub required: Option<Point>,
    /// A point that awaits its second tap.
    pub pending: Option<Point>,
    /// The stone that a tap would place. There is none unless a person is to place one.
    pub next_stone: Option<Colour>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct PointView {
    pub point: Point,
    /// Its coordinate, such as `g7`.
    pub name: String,
    pub stone: Option<Colour>,
    /// What a screen reader says.
    pub label: String,
}

/// The two ends of a line, or the bottom left and top right corners of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Span {
    pub start: Point,
    pub end: Point,
}

impl From<Run> for Span {
    fn from(run: Run) -> Self {
        Self { start: run.from, end: run.to }
    }
}

impl BoardView {
    pub(crate) fn of(table: &Table, pending: Option<Point>) -> Self {
        let game = table.game();
        let size = game.board().size();
        let (last_move, restriction) = (game.stones().next_back(), game.restriction());
        let point_view = |point: Point| {
            let stone = game.board().stone(point);
            let label = match stone {
                Some(_) if last_move == Some(point) => text("point-last").colour(stone),
                Some(_) => text("point-stone").colour(stone),
                None if pending == Some(point) => text("point-pending"),
                None if restriction.is_some_and(|only| !only.allows(point)) => text("point-barred"),
                None => text("point-empty"),
            };
            PointView {
                point,
                name: point.to_string(),
                stone,
                label: label.point("point", point).say(),
            }
        };
        let diagonal = || (0..size.lines()).map(|line| Point::new(line, line));
        Self {
            size: size.lines(),
            label: text("board").with("lines", size.lines()).say(),
            columns: diagonal().map(|point| point.column_letter().to_string()).collect(),
            rows: diagonal().map(|point| point.row_number().to_string()).collect(),
            star_points: star_points(size),
            points: size.points().map(point_view).collect(),
            last_move,
            winning_lines: winning_runs(game).into_iter().map(Span::from).collect(),
            overlines: fresh_overlines(game).into_iter().map(Span::from).collect(),
            barred: match restriction {
                Some(Restriction::Outside(square)) => {
                    Some(Span { start: square.from, end: square.to })
                }
                _ => None,
            },
            required: match restriction {
                Some(Restriction::On(point)) => Some(point),
                _ => None,
            },
            pending,
            next_stone: match game.turn() {
                Some(Turn::Place { colour, .. }) if !table.computer_to_act() => Some(colour),
                _ => None,
            },
        }
    }
}

fn star_points(size: Size) -> Vec<Point> {
    let near = if size.lines() < 13 { 2 } else { 3 };
    let far = size.lines() - 1 - near;
    let corners = [(near, near), (far, near), (near, far), (far, far)];
    let centre = size.has_centre().then(|| size.centre());
    corners.into_iter().map(|(column, row)| Point::new(column, row)).chain(centre).collect()
}

/// The rows through the last `stones` stones, the newest first.
fn recent_runs(game: &Game, stones: usize) -> impl Iterator<Item = Run> {
    let board = game.board();
    let recent = game.stones().rev().take(stones);
    recent.filter_map(|point| Some(board.runs(point, board.stone(point)?))).flatten()
}

pub(super) fn winning_runs(game: &Game) -> Vec<Run> {
    recent_runs(game, 1).filter(|run| game.board().rule().wins(run.stones())).collect()
}

/// An overline outlasts the reply to it, which the computer makes before anyone can read why.
pub(super) fn fresh_overlines(game: &Game) -> Vec<Run> {
    let is_overline = |run: &Run| run.stones() > 5 && game.outcome().is_none();
    recent_runs(game, 2).filter(is_overline).collect()
}
