use std::sync::LazyLock;

use crate::{Cell, Neighbours, WinRule};

/// What a stone is part of on one line, weakest first.
///
/// Each shape is defined by what one more stone on the line would make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// It can never be part of a win on this line.
    Dead,
    /// One more stone would make a two.
    One,
    /// One more stone would make a closed three.
    Two,
    /// One more stone would make an open three.
    OpenTwo,
    /// One more stone would make a four, but no open one.
    Three,
    /// One more stone would make an open four.
    OpenThree,
    /// One winning point.
    Four,
    /// Two winning points, without four in a row.
    DoubleFour,
    /// Four in a row, with a winning point at both ends.
    OpenFour,
    /// A row that wins.
    Five,
}

impl Shape {
    /// From the weakest.
    pub const ALL: [Self; 10] = [
        Self::Dead,
        Self::One,
        Self::Two,
        Self::OpenTwo,
        Self::Three,
        Self::OpenThree,
        Self::Four,
        Self::DoubleFour,
        Self::OpenFour,
        Self::Five,
    ];
}

/// The shape of a stone for every arrangement of its [`Neighbours`], under one win rule.
#[derive(Debug)]
pub struct ShapeTable(Vec<Shape>);

impl ShapeTable {
    /// The table of one rule, which is built once. Renju has one [for each colour](WinRule::for_colour),
    /// and this is Black's.
    pub fn for_rule(rule: WinRule) -> &'static Self {
        static EXACT: LazyLock<ShapeTable> = LazyLock::new(|| ShapeTable::new(WinRule::ExactFive));
        static FREE: LazyLock<ShapeTable> = LazyLock::new(|| ShapeTable::new(WinRule::Freestyle));
        match rule {
            WinRule::ExactFive | WinRule::Renju => &EXACT,
            WinRule::Freestyle => &FREE,
        }
    }

    /// What a stone makes among these neighbours.
    #[inline]
    pub fn shape(&self, neighbours: Neighbours) -> Shape {
        self.0[neighbours.index()]
    }

    fn new(rule: WinRule) -> Self {
        let mut table = Self(vec![Shape::Dead; Neighbours::COUNT]);
        for neighbours in Neighbours::fullest_first() {
            table.0[neighbours.index()] = table.derive(neighbours, rule);
        }
        table
    }

    /// The definition of every shape. It reads the entries that have one more stone.
    fn derive(&self, neighbours: Neighbours, rule: WinRule) -> Shape {
        let cells = neighbours.cells();
        let is_own = |cell: &&Cell| **cell == Cell::Own;
        let before = cells[..5].iter().rev().take_while(is_own).count();
        let run = (before + 1 + cells[5..].iter().take_while(is_own).count()) as u8;
        if rule.wins(run) {
            return Shape::Five;
        }
        let (mut best_next, mut winning_points) = (Shape::Dead, 0);
        for (offset, cell) in Neighbours::OFFSETS.into_iter().zip(cells) {
            if cell == Cell::Empty {
                let mut next = neighbours;
                next.fill(offset, Cell::Own);
                best_next = best_next.max(self.shape(next));
                winning_points += u8::from(self.shape(next) == Shape::Five);
            }
        }
        match best_next {
            Shape::Five if winning_points == 1 => Shape::Four,
            Shape::Five if run == 4 => Shape::OpenFour,
            Shape::Five => Shape::DoubleFour,
            Shape::OpenFour => Shape::OpenThree,
            Shape::Four | Shape::DoubleFour => Shape::Three,
            Shape::OpenThree => Shape::OpenTwo,
            Shape::Three => Shape::Two,
            Shape::Two | Shape::OpenTwo => Shape::One,
            Shape::One | Shape::Dead => Shape::Dead,
        }
    }
}
