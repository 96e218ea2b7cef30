//! Renju's forbidden points.

use std::fmt;

use crate::{Board, Cell, Colour, Direction, Point, Shape, ShapeTable, WinRule};

/// What Black may not make under Renju, unless the same stone makes five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, on two lines or on one. An open four counts as one.
    DoubleFour,
    /// Two true threes.
    DoubleThree,
}

impl Foul {
    /// The name for programs. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        }
    }
}

impl fmt::Display for Foul {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Overline => "an overline",
            Self::DoubleFour => "two fours",
            Self::DoubleThree => "two threes",
        })
    }
}

impl Board {
    /// The foul that a black stone on `point` is, or would be. There is none but under Renju.
    ///
    /// ```
    /// use gomoku_rules::{Board, Colour, Foul, Size, WinRule};
    ///
    /// let mut board = Board::new(Size::TOURNAMENT, WinRule::Renju);
    /// for point in ["f8", "g8", "h6", "h7"] {
    ///     board.place(point.parse()?, Colour::Black)?;
    /// }
    /// assert_eq!(board.foul("h8".parse()?), Some(Foul::DoubleThree));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn foul(&self, point: Point) -> Option<Foul> {
        if self.rule() != WinRule::Renju || self.stone(point) == Some(Colour::White) {
            return None;
        }
        let shapes = self.apparent_shapes(point, Colour::Black);
        let count = |shapes: [Shape; 4], wanted| shapes.iter().filter(|&&it| it == wanted).count();
        let [single, open, double] =
            [Shape::Four, Shape::OpenFour, Shape::DoubleFour].map(|four| count(shapes, four));
        let has_two_threes = |shapes| count(shapes, Shape::OpenThree) > 1;
        if shapes.contains(&Shape::Five) {
            None
        } else if self.runs(point, Colour::Black).iter().any(|run| run.stones() > 5) {
            Some(Foul::Overline)
        } else if single + open + 2 * double > 1 {
            Some(Foul::DoubleFour)
        } else {
            (has_two_threes(shapes) && has_two_threes(self.without_false_threes(point, shapes)))
                .then_some(Foul::DoubleThree)
        }
    }

    /// The empty points where Black may not play, row by row from a1.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> {
        self.empty_points().filter(|&point| self.foul(point).is_some())
    }

    /// Whether `point` is empty, and not forbidden to `colour`.
    pub fn allows(&self, point: Point, colour: Colour) -> bool {
        self.check(point).is_ok() && !(self.restricts(colour) && self.foul(point).is_some())
    }

    pub(crate) fn restricts(&self, colour: Colour) -> bool {
        self.rule() == WinRule::Renju && colour == Colour::Black
    }

    /// A three is true only if Black may make an open four of it, with a stone that makes no five.
    pub(crate) fn without_false_threes(&self, point: Point, mut shapes: [Shape; 4]) -> [Shape; 4] {
        if !shapes.contains(&Shape::OpenThree) {
            return shapes;
        }
        let mut after = self.clone();
        // The stone may be there already.
        let _ = after.place(point, Colour::Black);
        for (shape, direction) in shapes.iter_mut().zip(Direction::ALL) {
            let is_free = |next| !after.wins_at(next, Colour::Black) && after.foul(next).is_none();
            if *shape == Shape::OpenThree && !self.open_four_points(point, direction).any(is_free) {
                *shape = Shape::Three;
            }
        }
        shapes
    }

    /// Where one more black stone would put a black stone on `point` in an open four, allowed or not.
    pub fn open_four_points(
        &self,
        point: Point,
        direction: Direction,
    ) -> impl Iterator<Item = Point> {
        let neighbours = self.neighbours(point, Colour::Black, direction);
        let table = ShapeTable::for_rule(self.rule());
        [-3, -2, -1, 1, 2, 3].into_iter().filter_map(move |offset| {
            let next = self.size().walk(point, direction, offset)?;
            let mut filled = self.stone(next).is_none().then_some(neighbours)?;
            filled.fill(offset, Cell::Own);
            (table.shape(filled) == Shape::OpenFour).then_some(next)
        })
    }
}
