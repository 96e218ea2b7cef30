//! Renju's forbidden points, read from the lines alone.

use gomoku_rules::{Colour, Direction, Shape};

use super::lines::{LineTable, Lines};
use super::{Position, Spot};

/// What a black stone's lines say, each by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Appearance {
    Five,
    /// No white stone can change that.
    Allowed,
    /// It is forbidden if two of them are true.
    Threes,
    Forbidden,
}

/// A copy of the lines, on which stones can be tried.
struct Trial {
    table: &'static LineTable,
    lines: Lines,
}

impl Position {
    pub(crate) fn is_renju(&self) -> bool {
        self.is_renju
    }

    /// Whether `colour` may play on an empty spot.
    #[inline]
    pub(crate) fn allows(&self, spot: Spot, colour: Colour) -> bool {
        !self.is_renju || colour == Colour::White || !self.is_forbidden(spot, None)
    }

    /// Whether an empty spot is forbidden to Black, once a `white` stone has been added.
    #[inline(never)]
    pub(crate) fn is_forbidden(&self, spot: Spot, white: Option<Spot>) -> bool {
        match (self.appearance(spot), white) {
            (Appearance::Five | Appearance::Allowed, _) => false,
            (Appearance::Forbidden, None) => true,
            _ => {
                let mut trial = self.trial();
                white.into_iter().for_each(|white| trial.lines.toggle(white, Colour::White));
                trial.judge(spot) == Appearance::Forbidden
            }
        }
    }

    /// Whether Black may play on an empty spot, wherever White plays first.
    pub(crate) fn is_surely_allowed(&self, spot: Spot) -> bool {
        self.appearance(spot) == Appearance::Allowed
    }

    /// Whether a black stone there makes a three that no white stone off its line can make false.
    pub(crate) fn makes_sure_three(&self, spot: Spot) -> bool {
        let (shapes, mut trial) = (self.shapes(spot, Colour::Black), self.trial());
        trial.lines.toggle(spot, Colour::Black);
        let mut threes =
            Direction::ALL.into_iter().filter(|&way| shapes.on(way) == Shape::OpenThree);
        threes.any(|way| {
            trial.extends(spot, way, |trial, next| trial.appearance(next).0 == Appearance::Allowed)
        })
    }

    fn appearance(&self, spot: Spot) -> Appearance {
        let shapes = self.shapes(spot, Colour::Black);
        appearance(self.line_table, &self.lines, spot, Direction::ALL.map(|way| shapes.on(way)))
    }

    fn trial(&self) -> Trial {
        Trial { table: self.line_table, lines: self.lines.clone() }
    }
}

fn appearance(table: &LineTable, lines: &Lines, spot: Spot, shapes: [Shape; 4]) -> Appearance {
    let (mut fours, mut threes) = (0, 0);
    for shape in shapes {
        match shape {
            Shape::Five => return Appearance::Five,
            Shape::Four | Shape::OpenFour => fours += 1,
            Shape::DoubleFour => fours += 2,
            Shape::OpenThree => threes += 1,
            _ => {}
        }
    }
    // No five can pass through an overline, so its line is dead.
    let is_overline = |way: Direction| {
        shapes[way as usize] == Shape::Dead && table.is_overline(lines.through(spot, way).window())
    };
    if fours > 1 || Direction::ALL.into_iter().any(is_overline) {
        Appearance::Forbidden
    } else if threes > 1 {
        Appearance::Threes
    } else {
        Appearance::Allowed
    }
}

impl Trial {
    fn shape(&self, spot: Spot, way: Direction) -> Shape {
        self.table.grades(self.lines.through(spot, way).window())[0].shape()
    }

    fn appearance(&self, spot: Spot) -> (Appearance, [Shape; 4]) {
        let shapes = Direction::ALL.map(|way| self.shape(spot, way));
        (appearance(self.table, &self.lines, spot, shapes), shapes)
    }

    /// The appearance, with the question of the threes settled.
    fn judge(&mut self, spot: Spot) -> Appearance {
        let (appearance, shapes) = self.appearance(spot);
        if appearance != Appearance::Threes {
            return appearance;
        }
        self.lines.toggle(spot, Colour::Black);
        let is_true = |&way: &Direction| {
            shapes[way as usize] == Shape::OpenThree
                && self.extends(spot, way, |trial, next| trial.judge(next) == Appearance::Allowed)
        };
        let has_two = Direction::ALL.into_iter().filter(is_true).nth(1).is_some();
        self.lines.toggle(spot, Colour::Black);
        if has_two { Appearance::Forbidden } else { Appearance::Allowed }
    }

    /// Whether the three through a black stone becomes an open four on some spot that `is_free`.
    fn extends(
        &mut self,
        stone: Spot,
        way: Direction,
        is_free: impl Fn(&mut Self, Spot) -> bool,
    ) -> bool {
        self.lines.through(stone, way).empty_cells().any(|(steps, _)| {
            let next = stone.walk(way, steps);
            self.lines.toggle(next, Colour::Black);
            let is_open_four = self.shape(stone, way) == Shape::OpenFour;
            self.lines.toggle(next, Colour::Black);
            is_open_four && is_free(self, next)
        })
    }
}
