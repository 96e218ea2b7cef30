//! A small neural network that corrects the evaluation from the pattern `tables`, and scores moves.
//! The tables judge each point alone. The network distinguishes more line patterns, and can tell
//! whether good points lie close together.
//!
//! 1. The `accumulator` has a vector of features for each empty point, and sums them over blocks.
//! 2. The blocks are pooled. With a few inputs from the tables, they feed one hidden layer.
//! 3. The value is a weighted sum of the hidden layer.
//! 4. The hidden layer also gives a *query* vector. A move's score is the dot product of the query
//!    and the features of the move's point.

mod accumulator;
mod cache;
#[cfg(test)]
mod tests;
mod vector;
mod weights;

use fearless_simd::prelude::*;
use fearless_simd::{Level as SimdLevel, dispatch, i16x32};
use gomoku_rules::{Board, Colour, Size, WinRule};

use self::accumulator::Accumulator;
pub(crate) use self::accumulator::BLOCKS;
#[cfg(feature = "training")]
pub(crate) use self::accumulator::{CEILING, block_of};
use self::cache::Cache;
pub(crate) use self::vector::WIDTH;
use self::vector::{Vector, dot};
pub(crate) use self::weights::{EXTRAS, INPUTS, Weights};
#[cfg(feature = "training")]
pub(crate) use self::weights::{ROWS, row_of};
use crate::position::{Position, Spot, SpotSet};
use crate::tables::evaluation::{self, THREAT_BITS};

// How many low bits are dropped from each layer's outputs, so that they fit in 16 bits.
pub(crate) const HIDDEN_BITS: u32 = 13;
pub(crate) const VALUE_BITS: u32 = 8;
pub(crate) const QUERY_BITS: u32 = 10;
pub(crate) const POLICY_BITS: u32 = 7;
/// The value of a threat's input when that threat is present, and of the constant bias input.
pub(crate) const ON: i16 = 256;
/// The index, among the [`extras`], of the input that holds the tables' evaluation.
pub(crate) const VALUE_INPUT: usize = THREAT_BITS;
/// The tables' value is clamped to this before the network corrects it.
const VALUE_LIMIT: i32 = 4_800;

pub(crate) struct Network {
    simd_level: SimdLevel,
    weights: &'static Weights,
    accumulator: Accumulator,
    /// The hidden layer of the last position evaluated. It is kept because a position's move scores
    /// are often needed right after its value.
    hidden: Vector,
    /// The hash key of the position that `hidden` was computed for.
    hidden_key: u64,
    cache: Cache,
}

/// Whether the network was trained for this size and rule.
pub(crate) fn suits(board: &Board) -> bool {
    board.rule() == WinRule::ExactFive && [Size::DEFAULT, Size::TOURNAMENT].contains(&board.size())
}

impl Network {
    pub(crate) fn new(weights: &'static Weights, board: &Board, simd_level: SimdLevel) -> Self {
        let accumulator = dispatch!(simd_level, simd => Accumulator::new(simd, weights, board));
        Self {
            simd_level,
            weights,
            accumulator,
            hidden: Vector::default(),
            hidden_key: 0,
            cache: Cache::new(),
        }
    }

    /// The value to `colour`, who is to move, given the tables' `estimate`.
    pub(crate) fn value(&mut self, position: &Position, colour: Colour, estimate: i32) -> i32 {
        let key = position.key_for(colour);
        let correction = self.cache.get(key).unwrap_or_else(|| {
            let sum = dispatch!(self.simd_level, simd => {
                self.update_hidden(simd, position, colour, estimate);
                dot(self.hidden.load(simd), self.weights.value.load(simd))
            });
            let correction = (sum >> VALUE_BITS).clamp(-2 * VALUE_LIMIT, 2 * VALUE_LIMIT) as i16;
            self.cache.store(key, correction);
            correction
        });
        estimate.clamp(-VALUE_LIMIT, VALUE_LIMIT) + i32::from(correction)
    }

    /// Computes the policy score of each of `spots`, and calls `add` with the spot and its score.
    pub(crate) fn score(
        &mut self,
        position: &Position,
        colour: Colour,
        estimate: i32,
        spots: SpotSet,
        mut add: impl FnMut(Spot, i32),
    ) {
        let recent = position.recent(colour);
        let [by_own, by_theirs] = &self.weights.places;
        dispatch!(self.simd_level, simd => {
            self.update_hidden(simd, position, colour, estimate);
            let query = self.weights.query.apply(simd, &self.hidden.0, QUERY_BITS);
            for spot in spots {
                let [own, theirs] = recent.places(spot);
                let query = query + by_own[own].load(simd) + by_theirs[theirs].load(simd);
                let features = self.accumulator.features(simd, spot, colour);
                add(spot, dot(query, features) >> POLICY_BITS);
            }
        });
    }

    #[inline(always)]
    fn update_hidden<S: Simd>(
        &mut self,
        simd: S,
        position: &Position,
        colour: Colour,
        estimate: i32,
    ) {
        self.accumulator.follow(simd, position);
        let key = position.key_for(colour);
        if self.hidden_key != key {
            let mut inputs = [0; INPUTS];
            let (whole, excess) = self.pool(simd, colour);
            whole.store_slice(&mut inputs[..WIDTH]);
            excess.store_slice(&mut inputs[WIDTH..2 * WIDTH]);
            inputs[2 * WIDTH..].copy_from_slice(&extras(position, colour, estimate));
            self.hidden_key = key;
            self.hidden.store(self.weights.hidden.apply(simd, &inputs, HIDDEN_BITS).max(0));
        }
    }

    /// Pools the blocks into two vectors. The first is each feature's sum over the whole board. The
    /// second is the sum, over every 2×2 square of blocks, of the amount by which the feature
    /// exceeds its threshold. The second is large when good points lie close together.
    #[inline(always)]
    fn pool<S: Simd>(&self, simd: S, colour: Colour) -> (i16x32<S>, i16x32<S>) {
        let is_white = colour == Colour::White;
        let thresholds = self.weights.thresholds.load_swapped(simd, is_white);
        let zero = i16x32::splat(simd, 0);
        let mut whole = zero;
        let mut excess = zero;
        // The sum of each pair of adjacent blocks in the previous row.
        let mut below = [zero; BLOCKS - 1];
        for (row, blocks) in self.accumulator.blocks().as_chunks::<BLOCKS>().0.iter().enumerate() {
            whole += blocks[0].load(simd);
            for (column, below) in below.iter_mut().enumerate() {
                let pair = blocks[column].load(simd) + blocks[column + 1].load(simd);
                whole += blocks[column + 1].load(simd);
                if row > 0 {
                    excess = excess.saturating_add((pair + *below - thresholds).max(0));
                }
                *below = pair;
            }
        }
        // The hidden layer takes the mover's view first.
        let whole = Vector(whole.to_array()).load_swapped(simd, is_white);
        let excess = Vector(excess.to_array()).load_swapped(simd, is_white);
        (whole, excess)
    }
}

/// The hidden layer's inputs other than the pooled features: a flag for each threat, the tables'
/// `estimate`, and a constant bias.
#[inline(always)]
pub(crate) fn extras(position: &Position, colour: Colour, estimate: i32) -> [i16; EXTRAS] {
    let threats = evaluation::threats(position.totals(colour), position.totals(colour.other()));
    let mut extras = [0; EXTRAS];
    for (bit, extra) in extras[..THREAT_BITS].iter_mut().enumerate() {
        *extra = ON * i16::from((threats >> bit) & 1 == 1);
    }
    extras[VALUE_INPUT] = estimate.clamp(-VALUE_LIMIT, VALUE_LIMIT) as i16;
    extras[VALUE_INPUT + 1] = ON;
    extras
}
