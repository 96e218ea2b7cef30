//! The board as lines of bits, and the shapes that those bits spell.
//!
//! A cell is two bits: the low one for a black stone, the high one for a white stone, and both
//! beyond the edge.

use std::sync::OnceLock;

use gomoku_rules::{Cell, Colour, Direction, Neighbours, Shape, ShapeTable, Size, WinRule};

use super::grade::Grade;
use super::spot::Spot;

/// How far along a line a stone can change a shape.
pub(super) const REACH: u32 = 5;
const SIDE_BITS: u32 = 2 * REACH;
const SIDE_MASK: u64 = (1 << SIDE_BITS) - 1;
/// The low bit of each cell within reach of one, from the furthest before it.
const WINDOW: u64 = 0x15_5555;

/// Each colour's index of a line is below this.
pub(crate) const LINE_INDICES: usize = 1 << 12;
/// Where the colours' rules differ, White's half of a [`LineTable`] starts here.
const HALF: usize = LINE_INDICES;
const ENTRIES: usize = 2 * HALF;

/// Every line of the board, with a margin of [`REACH`] cells at each end.
#[derive(Clone)]
pub(crate) struct Lines([[u64; 64]; 4]);

/// The line through a spot in one direction.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    bits: u64,
    /// Where the spot's window starts.
    start: u32,
}

/// The cells within reach of a spot, from the furthest before it.
#[derive(Clone, Copy)]
pub(crate) struct Window(u64);

/// Which line of a direction a spot is on, and where its window starts.
fn locate(spot: Spot, direction: Direction) -> (usize, u32) {
    let (column, row) = (spot.point().column, spot.point().row);
    let (line, along) = match direction {
        Direction::Across => (row, column),
        Direction::Up => (column, row),
        Direction::Rising => (column + 32 - row, column),
        Direction::Falling => (column + row, column),
    };
    (usize::from(line % 64), 2 * u32::from(along))
}

impl Lines {
    pub(crate) fn new(size: Size) -> Self {
        let mut lines = Self([[u64::MAX; 64]; 4]);
        for spot in size.points().map(Spot::from) {
            Colour::ALL.into_iter().for_each(|colour| lines.toggle(spot, colour));
        }
        lines
    }

    /// Adds a stone, or takes it off again.
    pub(crate) fn toggle(&mut self, spot: Spot, colour: Colour) {
        for direction in Direction::ALL {
            let (line, start) = locate(spot, direction);
            self.0[direction as usize][line] ^= 1 << (start + SIDE_BITS + colour as u32);
        }
    }

    pub(crate) fn through(&self, spot: Spot, direction: Direction) -> Line {
        let (line, start) = locate(spot, direction);
        Line { bits: self.0[direction as usize][line], start }
    }
}

impl Line {
    pub(crate) fn window(self) -> Window {
        Window(self.bits >> self.start)
    }

    /// The empty cells within reach, the spot's own included: how many steps away each is, and
    /// its window.
    pub(crate) fn empty_cells(self) -> impl Iterator<Item = (i16, Window)> {
        let window = self.window().0;
        ones(!(window | window >> 1) & WINDOW).map(move |bit| {
            let steps = (bit / 2) as i16 - REACH as i16;
            (steps, Window(self.bits >> (self.start + bit - SIDE_BITS)))
        })
    }
}

impl Window {
    /// As it was before a stone came, so many steps from its middle.
    pub(crate) fn without(self, steps: i16) -> Self {
        Self(self.0 & !(3 << (SIDE_BITS as i16 + 2 * steps)))
    }
}

fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(bit)
    })
}

/// The rules' [`ShapeTable`], repacked to fit the processor's fastest cache.
///
/// Nothing behind a block matters, so one colour tells only 63 arrangements of a side apart. Each
/// is numbered by a bit for each open cell, nearest lowest and set for a stone, under a leading 1.
pub(crate) struct LineTable {
    /// For the bits before and after a spot, each colour's half of an index, Black's lowest.
    sides: [[u32; 1 << SIDE_BITS]; 2],
    grades: [Grade; ENTRIES],
    /// The winning points that a stone would make, as bits from the furthest cell before it.
    winning_points: [u16; ENTRIES],
    /// Whether a stone would make six or more in a row.
    overlines: [bool; ENTRIES],
}

impl LineTable {
    pub(crate) fn for_rule(rule: WinRule) -> &'static Self {
        // Unboxed, the room for them would be part of the app's download.
        static TABLES: [OnceLock<Box<LineTable>>; WinRule::ALL.len()] =
            [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::new(rule)))
    }

    /// The number of what each colour sees from the middle of a window.
    pub(crate) fn indices(&self, Window(bits): Window) -> [usize; 2] {
        let (before, after) = (bits & SIDE_MASK, bits >> (SIDE_BITS + 2) & SIDE_MASK);
        let both = self.sides[0][before as usize] | self.sides[1][after as usize];
        [both as usize % HALF, (both >> 16) as usize % ENTRIES]
    }

    /// What a stone of each colour would make in the middle of a window.
    pub(super) fn grades(&self, window: Window) -> [Grade; 2] {
        self.indices(window).map(|index| self.grades[index])
    }

    /// Whether a black stone in the middle would make six or more in a row.
    pub(super) fn is_overline(&self, window: Window) -> bool {
        self.overlines[self.indices(window)[0]]
    }

    /// How many steps away each winning point is that a stone in the middle would make.
    pub(super) fn winning_points(
        &self,
        window: Window,
        colour: Colour,
    ) -> impl Iterator<Item = i16> + use<> {
        let bits = self.winning_points[self.indices(window)[colour as usize]];
        ones(bits.into()).map(|bit| bit as i16 - REACH as i16)
    }

    fn new(rule: WinRule) -> Self {
        let white_half = if rule == WinRule::Renju { (HALF as u32) << 16 } else { 0 };
        let sides = [
            std::array::from_fn(|bits| {
                number_side(|cell| bits >> (2 * (4 - cell)) & 3) << 6 | white_half
            }),
            std::array::from_fn(|bits| number_side(|cell| bits >> (2 * cell) & 3)),
        ];
        let table = |index: usize| ShapeTable::for_rule(rule.for_colour(Colour::ALL[index / HALF]));
        let run = |index, way: i8| {
            (1..=5).take_while(|&at| cell_at(index, way * at) == Cell::Own).count()
        };
        let winning_points = |index| {
            let wins = |&offset: &i8| {
                let mut filled = neighbours(index);
                cell_at(index, offset) == Cell::Empty && {
                    filled.fill(offset, Cell::Own);
                    table(index).shape(filled) == Shape::Five
                }
            };
            Neighbours::OFFSETS.into_iter().filter(wins).map(|at| 1 << (at + REACH as i8)).sum()
        };
        Self {
            sides,
            grades: std::array::from_fn(|index| {
                Grade::new(table(index).shape(neighbours(index)), ways(index))
            }),
            winning_points: std::array::from_fn(winning_points),
            overlines: std::array::from_fn(|index| run(index, -1) + run(index, 1) >= 5),
        }
    }
}

/// Both colours' numbers for a side, given the bits of each cell from the nearest.
fn number_side(bits_of: impl Fn(usize) -> usize) -> u32 {
    let [black, white] = Colour::ALL.map(|colour| {
        let own = 1 << colour as usize;
        let open = (0..REACH as usize).take_while(|&cell| bits_of(cell) & !own == 0).count();
        (0..open).rev().fold(1, |number, cell| number << 1 | u32::from(bits_of(cell) == own))
    });
    white << 16 | black
}

pub(crate) fn cell_at(index: usize, offset: i8) -> Cell {
    let side = if offset < 0 { index >> 6 & 63 } else { index & 63 };
    match side >> (offset.unsigned_abs() - 1) {
        0 | 1 => Cell::Blocked,
        rest if rest & 1 == 1 => Cell::Own,
        _ => Cell::Empty,
    }
}

/// How many of the open stretches of five through the middle have the most stones.
fn ways(index: usize) -> usize {
    let stones = |start: i8| {
        let mut cells = (start..start + 5).filter(|&at| at != 0).map(|at| cell_at(index, at));
        cells.try_fold(0, |stones, cell| {
            (cell != Cell::Blocked).then(|| stones + u8::from(cell == Cell::Own))
        })
    };
    let stretches = [-4, -3, -2, -1, 0].map(stones);
    let most = stretches.iter().max().and_then(|&most| most);
    stretches.iter().filter(|&&each| each.is_some() && each == most).count()
}

fn neighbours(index: usize) -> Neighbours {
    let mut neighbours = Neighbours::EMPTY;
    Neighbours::OFFSETS.into_iter().for_each(|at| neighbours.fill(at, cell_at(index, at)));
    neighbours
}
