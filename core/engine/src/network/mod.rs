//! A small network that corrects the tables' value, and has a policy of its own. The tables judge each
//! point alone. It sees the lines more finely, and whether good points lie close together.

mod accumulator;
mod cache;
#[cfg(test)]
mod tests;
mod vector;
mod weights;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32};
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
use crate::search::evaluation::{self, THREAT_BITS};

/// The bits that are dropped after each multiplication, to keep to 16.
pub(crate) const HIDDEN_BITS: u32 = 13;
pub(crate) const VALUE_BITS: u32 = 8;
pub(crate) const QUERY_BITS: u32 = 10;
pub(crate) const POLICY_BITS: u32 = 7;
/// The input for a threat that is there, and the constant one.
pub(crate) const ON: i16 = 256;
/// Which of the extra inputs is the tables' value.
pub(crate) const VALUE_INPUT: usize = THREAT_BITS;
/// It is believed up to this.
const VALUE_LIMIT: i32 = 4_800;

pub(crate) struct Network {
    level: Level,
    weights: &'static Weights,
    accumulator: Accumulator,
    /// The hidden layer of the position with this key. The policy is often wanted right after the value.
    hidden: (u64, Vector),
    cache: Cache,
}

/// Whether the network has learnt this game.
pub(crate) fn suits(board: &Board) -> bool {
    board.rule() == WinRule::ExactFive && [Size::DEFAULT, Size::TOURNAMENT].contains(&board.size())
}

impl Network {
    pub(crate) fn new(weights: &'static Weights, board: &Board, level: Level) -> Self {
        let accumulator = dispatch!(level, simd => Accumulator::new(simd, weights, board));
        Self { level, weights, accumulator, hidden: Default::default(), cache: Cache::new() }
    }

    /// The value to `colour`, who is to move, given the tables' `estimate`.
    pub(crate) fn value(&mut self, position: &Position, colour: Colour, estimate: i32) -> i32 {
        let key = position.key_for(colour);
        let correction = self.cache.get(key).unwrap_or_else(|| {
            let sum = dispatch!(self.level, simd => {
                self.think(simd, position, colour, estimate);
                dot(self.hidden.1.load(simd), self.weights.value.load(simd))
            });
            let correction = (sum >> VALUE_BITS).clamp(-2 * VALUE_LIMIT, 2 * VALUE_LIMIT) as i16;
            self.cache.store(key, correction);
            correction
        });
        estimate.clamp(-VALUE_LIMIT, VALUE_LIMIT) + i32::from(correction)
    }

    /// Hands each of `spots` to `add`, with its policy score: how well its features answer a query
    /// that the whole board sets.
    pub(crate) fn score(
        &mut self,
        position: &Position,
        colour: Colour,
        estimate: i32,
        spots: SpotSet,
        mut add: impl FnMut(Spot, i32),
    ) {
        let (recent, [by_own, by_theirs]) = (position.recent(colour), &self.weights.places);
        dispatch!(self.level, simd => {
            self.think(simd, position, colour, estimate);
            let query = self.weights.query.apply(simd, &self.hidden.1.0, QUERY_BITS);
            for spot in spots {
                let [own, theirs] = recent.places(spot);
                let query = query + by_own[own].load(simd) + by_theirs[theirs].load(simd);
                add(spot, dot(query, self.accumulator.features(simd, spot, colour)) >> POLICY_BITS);
            }
        });
    }

    #[inline(always)]
    fn think<S: Simd>(&mut self, simd: S, position: &Position, colour: Colour, estimate: i32) {
        self.accumulator.follow(simd, position);
        let key = position.key_for(colour);
        if self.hidden.0 != key {
            let mut inputs = [0; INPUTS];
            let (whole, rich) = self.pool(simd, colour);
            whole.store_slice(&mut inputs[..WIDTH]);
            rich.store_slice(&mut inputs[WIDTH..2 * WIDTH]);
            inputs[2 * WIDTH..].copy_from_slice(&extras(position, colour, estimate));
            self.hidden.0 = key;
            self.hidden.1.store(self.weights.hidden.apply(simd, &inputs, HIDDEN_BITS).max(0));
        }
    }

    /// Each feature's sum over the board, and over the regions that are rich in it. A region is two
    /// blocks square, and they overlap.
    #[inline(always)]
    fn pool<S: Simd>(&self, simd: S, colour: Colour) -> (i16x32<S>, i16x32<S>) {
        let is_white = colour == Colour::White;
        let thresholds = self.weights.thresholds.load_swapped(simd, is_white);
        let zero = i16x32::splat(simd, 0);
        let (mut whole, mut rich, mut below) = (zero, zero, [zero; BLOCKS - 1]);
        for (row, blocks) in self.accumulator.blocks().as_chunks::<BLOCKS>().0.iter().enumerate() {
            whole += blocks[0].load(simd);
            for (column, below) in below.iter_mut().enumerate() {
                let pair = blocks[column].load(simd) + blocks[column + 1].load(simd);
                whole += blocks[column + 1].load(simd);
                if row > 0 {
                    rich = rich.saturating_add((pair + *below - thresholds).max(0));
                }
                *below = pair;
            }
        }
        let [whole, rich] = [Vector(whole.to_array()), Vector(rich.to_array())];
        (whole.load_swapped(simd, is_white), rich.load_swapped(simd, is_white))
    }
}

/// The inputs that come from the tables.
#[inline(always)]
pub(crate) fn extras(position: &Position, colour: Colour, estimate: i32) -> [i16; EXTRAS] {
    let threats = evaluation::threats(position.totals(colour), position.totals(colour.other()));
    let mut extras = [0; EXTRAS];
    for (bit, extra) in extras[..THREAT_BITS].iter_mut().enumerate() {
        *extra = ON * i16::from(threats >> bit & 1 == 1);
    }
    extras[VALUE_INPUT] = estimate.clamp(-VALUE_LIMIT, VALUE_LIMIT) as i16;
    extras[VALUE_INPUT + 1] = ON;
    extras
}
