//! The first layer, as two operations for candle. Each point adds up a few rows of a table, and only
//! sums of the result are wanted. Written with whole tensors, that would keep every point's vector.

use std::sync::Arc;

use candle_core::{CpuStorage, CustomOp1, CustomOp3, Layout, Result, Shape, Tensor};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};
use gomoku_engine::training::network::{BLOCKS, CEILING, Input, PLACES, WIDTH};

/// The engine keeps a feature as a whole number of these parts. So does this, to learn round the error.
pub(super) const FEATURE_UNIT: f32 = 32.0;
const TOP: f32 = CEILING as f32 / FEATURE_UNIT;
/// The score of a move that is not there.
const PADDING: f32 = -30.0;
/// A move with less of the gradient than this is not worth the time. With much more, what is left out
/// adds up, and all the scores drift.
const NEGLIGIBLE: f32 = 1e-6;

/// The empty points of each position of a batch.
pub(super) type Points = Arc<[Vec<Input>]>;

/// The mover's view, and the other colour's.
type Row = [[f32; WIDTH / 2]; 2];

#[derive(Clone, Copy)]
struct Views<S: Simd>([f32x16<S>; 2]);

/// From the table to the features' sums, by block, position and feature.
pub(super) struct Pool(pub(super) Points);

/// From the table, each position's query and the places' to the scores, by position and move. Each
/// position's best is 0, which keeps their exponentials in range.
pub(super) struct Score(pub(super) Points);

impl<S: Simd> Views<S> {
    #[inline(always)]
    fn load(simd: S, row: &Row) -> Self {
        Self([f32x16::load_array_ref(simd, &row[0]), f32x16::load_array_ref(simd, &row[1])])
    }

    #[inline(always)]
    fn plus(self, row: &Row) -> Self {
        let Self([own, theirs]) = Self::load(self.0[0].simd, row);
        Self([self.0[0] + own, self.0[1] + theirs])
    }

    #[inline(always)]
    fn times(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor])
    }

    #[inline(always)]
    fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    #[inline(always)]
    fn add_to(self, row: &mut Row) {
        let sum = self.plus(row);
        *row = [sum.0[0].to_array(), sum.0[1].to_array()];
    }

    #[inline(always)]
    fn sum(simd: S, table: &[Row], point: &Input) -> Self {
        let mut sum = Self::load(simd, &Row::default());
        for [own, theirs] in point.rows {
            sum = sum
                .plus(&table[usize::from(own)])
                .swapped()
                .plus(&table[usize::from(theirs)])
                .swapped();
        }
        sum
    }

    #[inline(always)]
    fn activated(self) -> Self {
        Self([self.0[0].max(0.0).min(TOP), self.0[1].max(0.0).min(TOP)])
    }

    /// Takes the gradient of a point's features back to its rows.
    #[inline(always)]
    fn back(mut self, simd: S, sum: Self, point: &Input, table: &mut [Row]) {
        for (gradient, sum) in self.0.iter_mut().zip(sum.0) {
            let is_live = sum.simd_ge(0.0) & sum.simd_lt(TOP);
            *gradient = is_live.select(*gradient, f32x16::splat(simd, 0.0));
        }
        for [own, theirs] in point.rows {
            self.add_to(&mut table[usize::from(own)]);
            self.swapped().add_to(&mut table[usize::from(theirs)]);
        }
    }
}

impl CustomOp1 for Pool {
    fn name(&self) -> &'static str {
        "pool"
    }

    fn cpu_fwd(&self, table: &CpuStorage, _: &Layout) -> Result<(CpuStorage, Shape)> {
        let (table, count) = (rounded(table.as_slice()?), self.0.len());
        let mut blocks = vec![Row::default(); BLOCKS * BLOCKS * count];
        dispatch!(Level::new(), simd => for (number, points) in self.0.iter().enumerate() {
            for point in points {
                let block = &mut blocks[usize::from(point.block) * count + number];
                Views::sum(simd, &table, point).activated().add_to(block);
            }
        });
        Ok((CpuStorage::F32(flat(blocks)), (BLOCKS * BLOCKS, count * WIDTH).into()))
    }

    fn bwd(&self, weights: &Tensor, _: &Tensor, gradient: &Tensor) -> Result<Option<Tensor>> {
        let (table, blocks) = (rounded(&values(weights)?), values(gradient)?);
        let (blocks, mut by_table) = (rows(&blocks), vec![Row::default(); table.len()]);
        dispatch!(Level::new(), simd => for (number, points) in self.0.iter().enumerate() {
            for point in points {
                let block = &blocks[usize::from(point.block) * self.0.len() + number];
                let sum = Views::sum(simd, &table, point);
                Views::load(simd, block).back(simd, sum, point, &mut by_table);
            }
        });
        shaped_like(weights, by_table)
    }
}

impl Score {
    /// A position's moves, and their two rows among the places.
    fn moves(points: &[Input]) -> impl Iterator<Item = (&Input, [usize; 2])> {
        points.iter().filter_map(|point| {
            point.places.map(|[own, theirs]| (point, [own.into(), PLACES + usize::from(theirs)]))
        })
    }
}

impl CustomOp3 for Score {
    fn name(&self) -> &'static str {
        "score"
    }

    fn cpu_fwd(
        &self,
        table: &CpuStorage,
        _: &Layout,
        queries: &CpuStorage,
        _: &Layout,
        places: &CpuStorage,
        _: &Layout,
    ) -> Result<(CpuStorage, Shape)> {
        let table = rounded(table.as_slice()?);
        let (queries, places) = (rows(queries.as_slice()?), rows(places.as_slice()?));
        let most = self.0.iter().map(|points| Self::moves(points).count()).fold(1, usize::max);
        let mut all = vec![PADDING; self.0.len() * most];
        let positions = self.0.iter().zip(queries).zip(all.chunks_mut(most));
        dispatch!(Level::new(), simd => for ((points, query), scores) in positions {
            let mut best = f32::MIN;
            for ((point, [own, theirs]), score) in Self::moves(points).zip(&mut *scores) {
                let Views(query) = Views::load(simd, query).plus(&places[own]).plus(&places[theirs]);
                let Views(features) = Views::sum(simd, &table, point).activated();
                *score = (query[0] * features[0] + query[1] * features[1]).reduce_sum();
                best = best.max(*score);
            }
            Self::moves(points).zip(scores).for_each(|(_, score)| *score -= best);
        });
        Ok((CpuStorage::F32(all), (self.0.len(), most).into()))
    }

    fn bwd(
        &self,
        table: &Tensor,
        queries: &Tensor,
        places: &Tensor,
        _: &Tensor,
        gradient: &Tensor,
    ) -> Result<(Option<Tensor>, Option<Tensor>, Option<Tensor>)> {
        let (weights, asked, offsets) =
            (rounded(&values(table)?), values(queries)?, values(places)?);
        let (asked, offsets, by_scores) =
            (rows(&asked), rows(&offsets), gradient.to_vec2::<f32>()?);
        let [mut by_table, mut by_queries, mut by_places] =
            [weights.len(), asked.len(), offsets.len()].map(|rows| vec![Row::default(); rows]);
        let least = NEGLIGIBLE / self.0.len() as f32;
        dispatch!(Level::new(), simd => for (number, points) in self.0.iter().enumerate() {
            let moves = Self::moves(points).zip(&by_scores[number]);
            for ((point, [own, theirs]), &by) in moves.filter(|it| it.1.abs() > least) {
                let sum = Views::sum(simd, &weights, point);
                let by_query = sum.activated().times(by);
                by_query.add_to(&mut by_queries[number]);
                by_query.add_to(&mut by_places[own]);
                by_query.add_to(&mut by_places[theirs]);
                let query = Views::load(simd, &asked[number]).plus(&offsets[own]).plus(&offsets[theirs]);
                query.times(by).back(simd, sum, point, &mut by_table);
            }
        });
        Ok((
            shaped_like(table, by_table)?,
            shaped_like(queries, by_queries)?,
            shaped_like(places, by_places)?,
        ))
    }
}

/// A weight of the table, as the engine keeps it.
pub(super) fn byte(weight: f32) -> i8 {
    (weight * FEATURE_UNIT).round_ties_even() as i8
}

fn rounded(table: &[f32]) -> Vec<Row> {
    let round = |half: [f32; WIDTH / 2]| half.map(|it| f32::from(byte(it)) / FEATURE_UNIT);
    rows(table).iter().map(|row| row.map(round)).collect()
}

fn rows(values: &[f32]) -> &[Row] {
    values.as_chunks().0.as_chunks().0
}

fn flat(rows: Vec<Row>) -> Vec<f32> {
    rows.into_flattened().into_flattened()
}

pub(super) fn values(tensor: &Tensor) -> Result<Vec<f32>> {
    tensor.flatten_all()?.to_vec1()
}

fn shaped_like(tensor: &Tensor, rows: Vec<Row>) -> Result<Option<Tensor>> {
    Tensor::from_vec(flat(rows), tensor.shape(), tensor.device()).map(Some)
}
