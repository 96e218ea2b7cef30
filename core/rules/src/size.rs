use crate::{BadSettings, Direction, Point};

/// The number of lines each way on a board: 9 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(u8);

impl Size {
    /// 9×9.
    pub const MIN: Self = Self(9);
    /// 20×20.
    pub const MAX: Self = Self(20);
    /// 13×13.
    pub const DEFAULT: Self = Self(13);
    /// 15×15.
    pub const TOURNAMENT: Self = Self(15);
    /// The ways to turn or mirror a square board, counting the one that changes nothing.
    pub const SYMMETRIES: usize = 8;

    /// Fails outside [`MIN`](Self::MIN) to [`MAX`](Self::MAX).
    pub fn new(lines: u32) -> Result<Self, BadSettings> {
        match u8::try_from(lines) {
            Ok(lines) if (Self::MIN.0..=Self::MAX.0).contains(&lines) => Ok(Self(lines)),
            _ => Err(BadSettings::Size(lines)),
        }
    }

    /// The lines each way.
    pub const fn lines(self) -> u8 {
        self.0
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.0 as usize * self.0 as usize
    }

    /// Whether the number of lines is odd.
    pub const fn has_centre(self) -> bool {
        self.0 % 2 == 1
    }

    /// The centre or, on an even board, the point just above and to the right of it.
    pub const fn centre(self) -> Point {
        Point::new(self.0 / 2, self.0 / 2)
    }

    /// Whether a point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    /// Every point, row by row from a1.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |row| (0..self.0).map(move |column| Point::new(column, row)))
    }

    /// Where a point of the board goes under each symmetry. The first image is the point itself.
    pub fn images(self, Point { column, row }: Point) -> [Point; Self::SYMMETRIES] {
        let mirrored_column = self.0 - 1 - column;
        let mirrored_row = self.0 - 1 - row;
        [
            Point::new(column, row),
            Point::new(mirrored_column, row),
            Point::new(column, mirrored_row),
            Point::new(mirrored_column, mirrored_row),
            Point::new(row, column),
            Point::new(row, mirrored_column),
            Point::new(mirrored_row, column),
            Point::new(mirrored_row, mirrored_column),
        ]
    }

    /// The point `steps` along a line (backwards if negative), unless that is off the board.
    pub fn walk(self, from: Point, direction: Direction, steps: i8) -> Option<Point> {
        let (columns, rows) = direction.step();
        let column = from.column.checked_add_signed(columns.checked_mul(steps)?)?;
        let row = from.row.checked_add_signed(rows.checked_mul(steps)?)?;
        Some(Point::new(column, row)).filter(|&point| self.contains(point))
    }
}
