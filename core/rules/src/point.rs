use std::fmt;
use std::str::FromStr;

use crate::NotAMove;

/// A crossing, counted from 0 at the bottom left, and written `g7`.
///
/// ```
/// use gomoku_rules::Point;
///
/// assert_eq!("G7".parse(), Ok(Point::new(6, 6)));
/// assert_eq!(Point::new(8, 9).to_string(), "i10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct Point {
    pub column: u8,
    pub row: u8,
}

impl Point {
    /// Both count from 0, at the bottom left.
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }

    /// The distance in king's moves: a point's eight neighbours are all 1 away.
    pub fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column).max(self.row.abs_diff(other.row))
    }

    /// The column's letter, or `?` past `z`.
    pub fn column_letter(self) -> char {
        ('a'..='z').nth(self.column.into()).unwrap_or('?')
    }

    /// The row as people count it, from 1.
    pub fn row_number(self) -> u16 {
        u16::from(self.row) + 1
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row_number())
    }
}

impl FromStr for Point {
    type Err = NotAMove;

    fn from_str(word: &str) -> Result<Self, NotAMove> {
        let point = match word.as_bytes() {
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => {
                let row = word[1..].parse::<u8>().ok().and_then(|number| number.checked_sub(1));
                row.map(|row| Self::new(letter.to_ascii_lowercase() - b'a', row))
            }
            _ => None,
        };
        point.ok_or_else(|| NotAMove(word.to_owned()))
    }
}

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    /// In the order of every array that has one item a direction.
    pub const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// One step along the line, in columns and rows.
    pub const fn step(self) -> (i8, i8) {
        match self {
            Self::Across => (1, 0),
            Self::Up => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

/// A block of points, from its bottom left corner to its top right, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub from: Point,
    pub to: Point,
}

impl Square {
    /// Whether a point lies inside, or on the edge.
    pub fn contains(self, point: Point) -> bool {
        (self.from.column..=self.to.column).contains(&point.column)
            && (self.from.row..=self.to.row).contains(&point.row)
    }
}
