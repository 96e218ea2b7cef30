//! The network's vector type and its arithmetic, which `fearless_simd` compiles to AVX2, NEON or
//! WebAssembly SIMD. All the arithmetic is on integers, so every platform gets the same result.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

pub(crate) const WIDTH: usize = 32;

/// A vector in memory, on a cache line of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Vector(pub(super) [i16; WIDTH]);

impl Vector {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    /// Loads the vector, with its two halves exchanged if `swaps` is true. Exchanging them turns
    /// one colour's point of view into the other's.
    #[inline(always)]
    pub(super) fn load_swapped<S: Simd>(&self, simd: S, swaps: bool) -> i16x32<S> {
        let halves = self.0.as_chunks::<{ WIDTH / 2 }>().0;
        let first = fearless_simd::i16x16::load_array_ref(simd, &halves[usize::from(swaps)]);
        first.combine(halves[usize::from(!swaps)])
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, value: i16x32<S>) {
        value.store_array(&mut self.0);
    }
}

#[inline(always)]
pub(super) fn dot<S: Simd>(one: i16x32<S>, other: i16x32<S>) -> i32 {
    one.pairwise_dot_product(other).reduce_sum()
}

/// A linear layer. The weights of each pair of inputs are interleaved, because one SIMD instruction
/// multiplies and adds a pair.
pub(super) struct Layer(Box<[[Vector; 2]]>);

impl Layer {
    /// Builds a layer from one row of weights for each input.
    pub(super) fn new(rows: &[Vector]) -> Self {
        let (pairs, _) = rows.as_chunks::<2>();
        Self(pairs.iter().map(|pair| [interleave(pair, 0), interleave(pair, WIDTH / 2)]).collect())
    }

    /// Multiplies `inputs` by the weights, and returns the outputs shifted right by `bits`.
    #[inline(always)]
    pub(super) fn apply<S: Simd>(&self, simd: S, inputs: &[i16], bits: u32) -> i16x32<S> {
        let mut low = i32x16::splat(simd, 0);
        let mut high = i32x16::splat(simd, 0);
        for (&[first, second], weights) in inputs.as_chunks().0.iter().zip(&self.0) {
            let pair = i32::from(second) << 16 | i32::from(first.cast_unsigned());
            let pairs: i16x32<S> = i32x16::splat(simd, pair).bitcast();
            low += pairs.pairwise_dot_product(weights[0].load(simd));
            high += pairs.pairwise_dot_product(weights[1].load(simd));
        }
        (low >> bits).saturating_narrow(high >> bits)
    }
}

/// Builds a vector from the weights of two rows alternately, starting at column `start`.
fn interleave(rows: &[Vector; 2], start: usize) -> Vector {
    Vector(std::array::from_fn(|index| rows[index % 2].0[start + index / 2]))
}
