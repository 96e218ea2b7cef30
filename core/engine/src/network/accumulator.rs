//! The network's first layer, updated incrementally as stones are placed. It holds a feature vector
//! for each empty point, and the sum of those vectors over each 3×3 block of the board. The first
//! half of every vector is from Black's point of view, and the second from White's.

use fearless_simd::i16x32;
use fearless_simd::prelude::*;
use gomoku_rules::{Board, Colour, Direction, Size};

use super::vector::Vector;
use super::weights::Weights;
use crate::position::{BitLines, LineTable, Position, Spot, SpotMap, Window};

/// The upper limit of the clipped ReLU that turns the sum of a point's four lines into features.
pub(crate) const CEILING: i16 = 127;
const BLOCK_SIDE: u8 = 3;
/// The number of blocks along each side of the board.
pub(crate) const BLOCKS: usize = 5;

pub(super) type Blocks = [Vector; BLOCKS * BLOCKS];

pub(super) struct Accumulator {
    weights: &'static Weights,
    line_table: &'static LineTable,
    lines: BitLines,
    block_of: SpotMap<u8>,
    /// For each empty spot, the sum of the weight vectors of its four lines, before clamping.
    sums: Box<SpotMap<Vector>>,
    /// The block sums for the initial board, and then after each stone in `stones`. Any later
    /// entries are left over from undone stones, and are overwritten.
    blocks: Vec<Blocks>,
    stones: Vec<AddedStone>,
    /// The undo log: each spot whose sum has changed.
    changed: Vec<Spot>,
    /// For each entry in `changed`, the spot's sum before the change.
    earlier: Vec<Vector>,
}

struct AddedStone {
    spot: Spot,
    colour: Colour,
    /// The length of the undo log before this stone was placed.
    log_start: usize,
}

/// The index of the block that contains a spot. A small board is centred in the grid of blocks.
pub(crate) fn block_of(spot: Spot, size: Size) -> u8 {
    let margin = (BLOCK_SIDE * BLOCKS as u8 - size.lines()) / 2;
    let along = |line: u8| (line + margin) / BLOCK_SIDE;
    let point = spot.point();
    along(point.row) * BLOCKS as u8 + along(point.column)
}

impl Accumulator {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, weights: &'static Weights, board: &Board) -> Self {
        let mut new = Self {
            weights,
            line_table: LineTable::for_rule(board.rule()),
            lines: BitLines::new(board.size()),
            block_of: SpotMap::from_fn(|spot| block_of(spot, board.size())),
            sums: Box::default(),
            blocks: vec![Blocks::default()],
            stones: Vec::new(),
            changed: Vec::new(),
            earlier: Vec::new(),
        };
        for (point, colour) in board.stones() {
            new.lines.toggle(point.into(), colour);
        }
        for spot in board.empty_points().map(Spot::from) {
            let mut sum = i16x32::splat(simd, 0);
            for direction in Direction::ALL {
                let window = new.lines.through(spot, direction).window();
                sum += share(simd, weights, new.line_table, window);
            }
            new.sums[spot].store(sum);
            let block = &mut new.blocks[0][usize::from(new.block_of[spot])];
            block.store(block.load(simd) + activate(sum));
        }
        new
    }

    /// Undoes and places stones until the accumulator matches `position`, which must have started
    /// from the same board. Updating lazily saves work, because the search undoes most stones
    /// without evaluating the network.
    #[inline(always)]
    pub(super) fn follow<S: Simd>(&mut self, simd: S, position: &Position) {
        let pairs = self.stones.iter().zip(position.placed());
        let kept =
            pairs.take_while(|(added, placed)| (added.spot, added.colour) == *placed).count();
        self.take_back_to(simd, kept);
        for (spot, colour) in position.placed().skip(kept) {
            self.place(simd, spot, colour);
        }
    }

    /// Takes back all the stones but the first `kept`.
    #[inline(always)]
    fn take_back_to<S: Simd>(&mut self, simd: S, kept: usize) {
        let Some(first_removed) = self.stones.get(kept) else { return };
        let start = first_removed.log_start;
        for (&spot, sum) in self.changed[start..].iter().zip(&self.earlier[start..]).rev() {
            self.sums[spot].store(sum.load(simd));
        }
        self.changed.truncate(start);
        self.earlier.truncate(start);
        for stone in self.stones.drain(kept..) {
            self.lines.toggle(stone.spot, stone.colour);
        }
    }

    #[inline(always)]
    fn place<S: Simd>(&mut self, simd: S, stone: Spot, colour: Colour) {
        self.stones.push(AddedStone { spot: stone, colour, log_start: self.changed.len() });
        self.lines.toggle(stone, colour);
        let ply = self.stones.len();
        if self.blocks.len() == ply {
            self.blocks.push(Blocks::default());
        }
        self.blocks.copy_within(ply - 1..ply, ply);
        let weights = self.weights;
        let line_table = self.line_table;
        let blocks = &mut self.blocks[ply];
        let sums = &mut *self.sums;

        // The stone's point is no longer empty, so subtract its features from its block's sum.
        let block = &mut blocks[usize::from(self.block_of[stone])];
        block.store(block.load(simd) - activate(sums[stone].load(simd)));

        // Update each empty point that shares a line with the stone.
        for direction in Direction::ALL {
            for (steps, window) in self.lines.through(stone, direction).empty_cells() {
                let spot = stone.walk(direction, steps);
                let before = sums[spot].load(simd);
                let new_share = share(simd, weights, line_table, window);
                let old_share = share(simd, weights, line_table, window.without(-steps));
                let after = before + new_share - old_share;
                self.changed.push(spot);
                self.earlier.push(sums[spot]);
                sums[spot].store(after);
                let block = &mut blocks[usize::from(self.block_of[spot])];
                block.store(block.load(simd) + activate(after) - activate(before));
            }
        }
    }

    pub(super) fn blocks(&self) -> &Blocks {
        &self.blocks[self.stones.len()]
    }

    /// An empty spot's features, with the mover's view first.
    #[inline(always)]
    pub(super) fn features<S: Simd>(&self, simd: S, spot: Spot, mover: Colour) -> i16x32<S> {
        activate(self.sums[spot].load_swapped(simd, mover == Colour::White))
    }
}

/// The vector that one line contributes to the sum of the point at the centre of `window`.
#[inline(always)]
fn share<S: Simd>(simd: S, weights: &Weights, table: &LineTable, window: Window) -> i16x32<S> {
    let [black, white] = table.indices(window);
    weights.row(black).load(simd) + weights.row(white).load_swapped(simd, true)
}

#[inline(always)]
fn activate<S: Simd>(sum: i16x32<S>) -> i16x32<S> {
    sum.clamp(0, CEILING)
}
