//! Finds the points that Renju forbids to Black, using the bit-packed lines.

use gomoku_rules::{Colour, Direction, Shape};

use super::Position;
use super::lines::{BitLines, LineTable};
use super::spot::Spot;

/// A first classification of a black move under Renju, from the shapes on its four lines alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Appearance {
    Five,
    /// The move is allowed, and no white stone can change that.
    Allowed,
    /// The move makes two or more open threes. It is forbidden only if two of them are *true*
    /// threes: threes that can become an open four by a move that is itself allowed.
    Threes,
    Forbidden,
}

/// A copy of the lines, on which stones can be tried.
struct ScratchLines {
    table: &'static LineTable,
    lines: BitLines,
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

    /// Whether an empty spot is forbidden to Black. If `white` is given, a white stone is assumed
    /// there.
    #[inline(never)]
    pub(crate) fn is_forbidden(&self, spot: Spot, white: Option<Spot>) -> bool {
        match (self.appearance(spot), white) {
            (Appearance::Five | Appearance::Allowed, _) => false,
            (Appearance::Forbidden, None) => true,
            _ => {
                let mut scratch = self.scratch();
                if let Some(white) = white {
                    scratch.lines.toggle(white, Colour::White);
                }
                scratch.resolve(spot) == Appearance::Forbidden
            }
        }
    }

    /// Whether Black may play on an empty spot, and still could after any white move elsewhere.
    pub(crate) fn is_surely_allowed(&self, spot: Spot) -> bool {
        self.appearance(spot) == Appearance::Allowed
    }

    /// Whether a black stone on `spot` makes an open three that can legally become an open four,
    /// whatever White plays outside that three's line.
    pub(crate) fn makes_sure_three(&self, spot: Spot) -> bool {
        let shapes = self.shapes(spot, Colour::Black);
        let mut scratch = self.scratch();
        scratch.lines.toggle(spot, Colour::Black);
        let is_surely_allowed = |scratch: &mut ScratchLines, next| {
            appearance(scratch.table, &scratch.lines, next, scratch.shapes(next))
                == Appearance::Allowed
        };
        Direction::ALL.into_iter().any(|direction| {
            shapes.on(direction) == Shape::OpenThree
                && scratch.can_become_open_four(spot, direction, is_surely_allowed)
        })
    }

    fn appearance(&self, spot: Spot) -> Appearance {
        let shapes = self.shapes(spot, Colour::Black);
        appearance(
            self.line_table,
            &self.lines,
            spot,
            Direction::ALL.map(|direction| shapes.on(direction)),
        )
    }

    fn scratch(&self) -> ScratchLines {
        ScratchLines { table: self.line_table, lines: self.lines.clone() }
    }
}

fn appearance(table: &LineTable, lines: &BitLines, spot: Spot, shapes: [Shape; 4]) -> Appearance {
    let mut fours = 0;
    let mut threes = 0;
    for shape in shapes {
        match shape {
            Shape::Five => return Appearance::Five,
            Shape::Four | Shape::OpenFour => fours += 1,
            Shape::DoubleFour => fours += 2,
            Shape::OpenThree => threes += 1,
            _ => {}
        }
    }
    // No five can pass through an overline, so only a line whose shape is dead can hold one.
    let is_overline = |direction: Direction| {
        shapes[direction as usize] == Shape::Dead
            && table.is_overline(lines.through(spot, direction).window())
    };
    if fours > 1 || Direction::ALL.into_iter().any(is_overline) {
        Appearance::Forbidden
    } else if threes > 1 {
        Appearance::Threes
    } else {
        Appearance::Allowed
    }
}

impl ScratchLines {
    /// The shape that a black stone would make.
    fn shape(&self, spot: Spot, direction: Direction) -> Shape {
        let [black, _] = self.table.grades(self.lines.through(spot, direction).window());
        black.shape()
    }

    fn shapes(&self, spot: Spot) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.shape(spot, direction))
    }

    /// Classifies a black move, and resolves [`Appearance::Threes`] to allowed or forbidden.
    fn resolve(&mut self, spot: Spot) -> Appearance {
        let shapes = self.shapes(spot);
        let appearance = appearance(self.table, &self.lines, spot, shapes);
        if appearance != Appearance::Threes {
            return appearance;
        }
        let is_allowed = |scratch: &mut Self, next| scratch.resolve(next) == Appearance::Allowed;
        let mut true_threes = 0;
        self.lines.toggle(spot, Colour::Black);
        for direction in Direction::ALL {
            if true_threes < 2
                && shapes[direction as usize] == Shape::OpenThree
                && self.can_become_open_four(spot, direction, is_allowed)
            {
                true_threes += 1;
            }
        }
        self.lines.toggle(spot, Colour::Black);
        if true_threes == 2 { Appearance::Forbidden } else { Appearance::Allowed }
    }

    /// Whether the three through the black `stone` can become an open four by a move that passes
    /// `is_allowed`.
    fn can_become_open_four(
        &mut self,
        stone: Spot,
        direction: Direction,
        is_allowed: impl Fn(&mut Self, Spot) -> bool,
    ) -> bool {
        for (steps, _) in self.lines.through(stone, direction).empty_cells() {
            let next = stone.walk(direction, steps);
            self.lines.toggle(next, Colour::Black);
            let is_open_four = self.shape(stone, direction) == Shape::OpenFour;
            self.lines.toggle(next, Colour::Black);
            if is_open_four && is_allowed(self, next) {
                return true;
            }
        }
        false
    }
}
