//! The board that is played on.

use gomoku_rules::{Board, Point};

use super::figures::{self, CELL, GRID_WIDTH, MARGIN, disc};
use super::marks::{self, centre};
use crate::api::{BoardDrawing, BoardMark, BoardView, Drawing, Figure, Location, Paint, Pen};

const STAR_RADIUS: i32 = 11;
const COORDINATE_SIZE: i32 = 40;
/// From the board's edge to the middle of a row's number, and of a column's letter.
const NUMBER_INSET: i32 = 36;
const LETTER_INSET: i32 = 39;

impl BoardDrawing {
    pub(crate) fn of(board: &Board, marks: &[BoardMark]) -> Self {
        let lines = board.size().lines();
        let mut surface = vec![Figure::Wood];
        surface.extend(grid(lines));
        for point in star_points(lines) {
            surface.push(disc(centre(lines, point), STAR_RADIUS, Paint::Ink));
        }
        surface.extend(coordinates(lines));

        let mut on_top = Vec::new();
        for mark in marks {
            let is_under_stones = matches!(mark, BoardMark::Barred { .. });
            let layer = if is_under_stones { &mut surface } else { &mut on_top };
            marks::draw(mark, lines, layer);
        }

        let stones = board.stones().map(|(point, colour)| (centre(lines, point), colour));
        let stones = figures::stones(&Vec::from_iter(stones));
        let layer = |figures| Drawing { width: side(lines), height: side(lines), figures };
        Self { surface: layer(surface), stones: layer(stones.into()), marks: layer(on_top) }
    }
}

impl BoardView {
    /// The star points, for the terminal, which draws the board as text.
    pub fn star_points(&self) -> Vec<Point> {
        star_points(self.size)
    }
}

fn side(lines: u8) -> i32 {
    i32::from(lines - 1) * CELL + 2 * MARGIN
}

/// The inner lines, and a border that is twice as thick.
fn grid(lines: u8) -> [Figure; 2] {
    let far = side(lines) - MARGIN;
    let crossed = |offsets: Vec<i32>, width| Figure::Grid {
        top_left: Location::new(MARGIN, MARGIN),
        bottom_right: Location::new(far, far),
        xs: offsets.clone(),
        ys: offsets,
        pen: Pen::solid(Paint::Grid, width),
    };
    let inner = (1..i32::from(lines - 1)).map(|line| MARGIN + line * CELL);
    [crossed(inner.collect(), GRID_WIDTH), crossed(vec![MARGIN, far], 2 * GRID_WIDTH)]
}

fn star_points(lines: u8) -> Vec<Point> {
    let near = if lines < 13 { 2 } else { 3 };
    let far = lines - 1 - near;
    let mut points = vec![
        Point::new(near, near),
        Point::new(far, near),
        Point::new(near, far),
        Point::new(far, far),
    ];
    if lines % 2 == 1 {
        points.push(Point::new(lines / 2, lines / 2));
    }
    points
}

/// Letters along the bottom, and numbers up the left.
fn coordinates(lines: u8) -> Vec<Figure> {
    let label = |text, centre| Figure::Text {
        text,
        centre,
        size: COORDINATE_SIZE,
        is_bold: false,
        paint: Paint::Ink,
    };
    let mut labels = Vec::new();
    for line in 0..lines {
        let point = Point::new(line, line);
        let Location { x, y } = centre(lines, point);
        let below = Location::new(x, side(lines) - LETTER_INSET);
        labels.push(label(point.column_letter().to_string(), below));
        labels.push(label(point.row_number().to_string(), Location::new(NUMBER_INSET, y)));
    }
    labels
}
