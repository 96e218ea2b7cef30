//! The board as bit-packed lines, and a table that looks up shapes from those bits.
//!
//! A cell is two bits: the low one for a black stone, the high one for a white stone, and both
//! beyond the edge. A spot's *window* is the eleven cells around it on one line, and a *side* is the
//! five of those before it, or the five after it.

use std::sync::OnceLock;

use gomoku_rules::{Cell, Colour, Direction, Neighbours, Point, Shape, ShapeTable, Size, WinRule};

use super::grade::Grade;
use super::spot::Spot;

/// How far along a line a stone can change a shape.
pub(super) const REACH: u32 = 5;
const SIDE_BITS: u32 = 2 * REACH;
const SIDE_MASK: u64 = (1 << SIDE_BITS) - 1;
/// The low bit of each cell of a window.
const LOW_BITS: u64 = 0x15_5555;

/// The number of line indices. A line index encodes a window for one colour, in six bits a side.
pub(crate) const LINE_INDICES: usize = 1 << 12;
/// The offset of White's entries in a [`LineTable`] under Renju. Under other rules both colours use
/// the first half.
const HALF: usize = LINE_INDICES;
const ENTRIES: usize = 2 * HALF;

/// Every line of the board, with a margin of [`REACH`] cells at each end.
#[derive(Clone)]
pub(crate) struct BitLines([[u64; 64]; 4]);

/// The line through a spot in one direction.
#[derive(Clone, Copy)]
pub(crate) struct BitLine {
    bits: u64,
    /// The offset in `bits` at which the spot's window starts.
    start: u32,
}

/// The cells within reach of a spot. The lowest bits are the furthest cell before it.
#[derive(Clone, Copy)]
pub(crate) struct Window(u64);

/// Returns the index of the line through a spot, and the bit offset of the spot's window in it.
fn locate(spot: Spot, direction: Direction) -> (usize, u32) {
    let Point { column, row } = spot.point();
    let (line, along) = match direction {
        Direction::Across => (row, column),
        Direction::Up => (column, row),
        Direction::Rising => (column + 32 - row, column),
        Direction::Falling => (column + row, column),
    };
    (usize::from(line % 64), 2 * u32::from(along))
}

impl BitLines {
    pub(crate) fn new(size: Size) -> Self {
        // Mark every cell as off the board (both bits set), and then clear the cells on the board.
        let mut lines = Self([[u64::MAX; 64]; 4]);
        for spot in size.points().map(Spot::from) {
            lines.toggle(spot, Colour::Black);
            lines.toggle(spot, Colour::White);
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

    pub(crate) fn through(&self, spot: Spot, direction: Direction) -> BitLine {
        let (line, start) = locate(spot, direction);
        BitLine { bits: self.0[direction as usize][line], start }
    }
}

impl BitLine {
    pub(crate) fn window(self) -> Window {
        Window(self.bits >> self.start)
    }

    /// Yields each empty cell within [`REACH`] of the spot, including the spot itself, as its
    /// signed distance from the spot and its own window.
    pub(crate) fn empty_cells(self) -> impl Iterator<Item = (i16, Window)> {
        let window = self.window().0;
        let occupied = window | window >> 1;
        set_bits(!occupied & LOW_BITS).map(move |bit| {
            let steps = (bit / 2) as i16 - REACH as i16;
            (steps, Window(self.bits >> (self.start + bit - SIDE_BITS)))
        })
    }
}

impl Window {
    /// Returns the window with one cell emptied: the one at the signed offset `steps` from the
    /// centre.
    pub(crate) fn without(self, steps: i16) -> Self {
        Self(self.0 & !(3 << (SIDE_BITS as i16 + 2 * steps)))
    }
}

/// The position of each bit that is set, from the lowest.
fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let bit = bits.trailing_zeros();
        bits &= bits - 1;
        Some(bit)
    })
}

/// The rules' [`ShapeTable`], repacked to fit the processor's fastest cache.
///
/// For one colour, nothing matters beyond the first enemy stone or the edge, so the five cells on
/// one side of a spot have only 63 arrangements. A side's number has one bit for each cell before
/// that obstacle, nearest cell lowest, which is set if the cell holds a stone. One more set bit
/// above those marks the length.
pub(crate) struct LineTable {
    /// Maps the bits of the side before a spot (first array) and after it (second array) to that
    /// side's part of the line index. Black's is in the low 16 bits, and White's in the high 16.
    sides: [[u32; 1 << SIDE_BITS]; 2],
    grades: [Grade; ENTRIES],
    /// For each line index, a bit mask of the cells that would complete a five after a stone is
    /// placed in the centre. Bit 0 is the furthest cell before the centre.
    winning_points: [u16; ENTRIES],
    /// Whether a stone would make six or more in a row.
    overlines: [bool; ENTRIES],
}

impl LineTable {
    pub(crate) fn for_rule(rule: WinRule) -> &'static Self {
        // Without the boxes, the empty tables would take up room in the app's download.
        static TABLES: [OnceLock<Box<LineTable>>; WinRule::ALL.len()] =
            [const { OnceLock::new() }; _];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::new(rule)))
    }

    /// The window's indices into this table, for Black and for White.
    pub(crate) fn indices(&self, Window(bits): Window) -> [usize; 2] {
        let before = bits & SIDE_MASK;
        let after = (bits >> (SIDE_BITS + 2)) & SIDE_MASK;
        let both = self.sides[0][before as usize] | self.sides[1][after as usize];
        [both as usize % HALF, (both >> 16) as usize % ENTRIES]
    }

    /// The grade of the shape that a black stone, and a white stone, would make at a window's
    /// centre.
    pub(super) fn grades(&self, window: Window) -> [Grade; 2] {
        self.indices(window).map(|index| self.grades[index])
    }

    /// Whether a black stone in the middle would make six or more in a row.
    pub(super) fn is_overline(&self, window: Window) -> bool {
        self.overlines[self.indices(window)[0]]
    }

    /// Yields the offsets of the cells where `colour` could complete a five after playing at the
    /// window's centre.
    pub(super) fn winning_points(
        &self,
        window: Window,
        colour: Colour,
    ) -> impl Iterator<Item = i16> + use<> {
        let bits = self.winning_points[self.indices(window)[colour as usize]];
        set_bits(bits.into()).map(|bit| bit as i16 - REACH as i16)
    }

    fn new(rule: WinRule) -> Self {
        let white_half = if rule == WinRule::Renju { (HALF as u32) << 16 } else { 0 };
        // The nearest cell is in the highest bits of the side before, and the lowest of the side after.
        let before = |bits: usize| side_numbers(|cell| (bits >> (2 * (4 - cell))) & 3);
        let after = |bits: usize| side_numbers(|cell| (bits >> (2 * cell)) & 3);
        Self {
            sides: [
                std::array::from_fn(|bits| before(bits) << 6 | white_half),
                std::array::from_fn(after),
            ],
            grades: std::array::from_fn(|index| grade(rule, index)),
            winning_points: std::array::from_fn(|index| winning_point_bits(rule, index)),
            overlines: std::array::from_fn(makes_overline),
        }
    }
}

/// Encodes one side of a window as Black's number (low 16 bits) and White's (high 16 bits).
/// `bits_of(n)` gives the two bits of the side's `n`th cell, nearest first.
fn side_numbers(bits_of: impl Fn(usize) -> usize) -> u32 {
    let [black, white] = Colour::ALL.map(|colour| {
        let own = 1 << colour as usize;
        let unblocked = (0..REACH as usize).take_while(|&cell| bits_of(cell) & !own == 0).count();
        let mut number = 1;
        for cell in (0..unblocked).rev() {
            number = number << 1 | u32::from(bits_of(cell) == own);
        }
        number
    });
    white << 16 | black
}

/// Decodes the cell at `offset` from the centre of the window that a line index encodes.
pub(crate) fn cell_at(index: usize, offset: i8) -> Cell {
    let side = if offset < 0 { (index >> 6) & 63 } else { index & 63 };
    let rest = side >> (offset.unsigned_abs() - 1);
    if rest <= 1 {
        // Nothing is left but the 1 that marks the end.
        Cell::Blocked
    } else if rest & 1 == 1 {
        Cell::Own
    } else {
        Cell::Empty
    }
}

fn neighbours(index: usize) -> Neighbours {
    let mut neighbours = Neighbours::EMPTY;
    for offset in Neighbours::OFFSETS {
        neighbours.fill(offset, cell_at(index, offset));
    }
    neighbours
}

/// The shape table for the colour that `index` belongs to: Black below [`HALF`], otherwise White.
fn shape_table(rule: WinRule, index: usize) -> &'static ShapeTable {
    ShapeTable::for_rule(rule.for_colour(Colour::ALL[index / HALF]))
}

fn grade(rule: WinRule, index: usize) -> Grade {
    Grade::new(shape_table(rule, index).shape(neighbours(index)), ways(index))
}

/// Counts the unblocked runs of five cells through the centre that tie for the most stones.
fn ways(index: usize) -> usize {
    let stretches = [-4, -3, -2, -1, 0].map(|start| stones_in_stretch(index, start));
    let Some(most) = stretches.iter().flatten().max() else { return 0 };
    stretches.iter().flatten().filter(|&stones| stones == most).count()
}

/// Counts the stones in the five cells from offset `start`, except the centre. Returns `None` if
/// any of those cells is blocked.
fn stones_in_stretch(index: usize, start: i8) -> Option<u8> {
    let mut stones = 0;
    for offset in (start..start + 5).filter(|&offset| offset != 0) {
        match cell_at(index, offset) {
            Cell::Blocked => return None,
            Cell::Own => stones += 1,
            Cell::Empty => {}
        }
    }
    Some(stones)
}

fn winning_point_bits(rule: WinRule, index: usize) -> u16 {
    let mut bits = 0;
    for offset in Neighbours::OFFSETS {
        if cell_at(index, offset) != Cell::Empty {
            continue;
        }
        let mut filled = neighbours(index);
        filled.fill(offset, Cell::Own);
        if shape_table(rule, index).shape(filled) == Shape::Five {
            bits |= 1 << (offset + REACH as i8);
        }
    }
    bits
}

fn makes_overline(index: usize) -> bool {
    let run =
        |sign: i8| (1..=5).take_while(|&steps| cell_at(index, sign * steps) == Cell::Own).count();
    run(-1) + 1 + run(1) >= 6
}
