use gomoku_rules::{Point, Size};

/// A board has this many symmetries. Number 0 leaves every point alone.
pub(crate) const COUNT: u8 = 8;

pub(crate) fn apply(symmetry: u8, size: Size, point: Point) -> Point {
    let flip = |line: u8, bit| if symmetry & bit == 0 { line } else { size.lines() - 1 - line };
    let (a, b) = (flip(point.column, 1), flip(point.row, 2));
    if symmetry & 4 == 0 { Point::new(a, b) } else { Point::new(b, a) }
}
