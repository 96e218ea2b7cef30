//! The network of `core/engine/src/network`, in real numbers, with its value and policy in log odds.

use anyhow::{Result, ensure};
use candle_core::{Device, Tensor, Var};
use gomoku_engine::training::network::{
    BLOCKS, EXTRAS, HIDDEN_BITS, ON, PLACES, POLICY_BITS, QUERY_BITS, ROWS, Sample, VALUE_BITS,
    VALUE_INPUT, WIDTH,
};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::factors;
use super::points::{self, FEATURE_UNIT, Points, Pool, Score};
use crate::examples::{POLICY_UNIT, VALUE_UNIT};

const REGIONS: usize = (BLOCKS - 1) * (BLOCKS - 1);
/// What sums are multiplied by, so that each layer's inputs are near 1.
const POOLED: f32 = 1.0 / 8.0;
const RICH: f32 = 1.0 / 4.0;
const QUERIED: f32 = 1.0 / 4.0;
const SHARED: f32 = 1.0 / 2.0;
/// The engine keeps the hidden layer as whole numbers of these parts.
const HIDDEN_UNIT: f32 = 128.0;

pub(super) struct Model {
    factors: Tensor,
    /// From the blocks and the thresholds to each region's excess.
    regions: Tensor,
    by_factor: Var,
    /// What sets each line apart from its factors.
    pub(super) by_row: Var,
    thresholds: Var,
    hidden: Var,
    value: Var,
    query: Var,
    places: Var,
}

impl Model {
    pub(super) fn new(rng: &mut Pcg32) -> Result<Self> {
        let mut random = |rows: usize, centre: &dyn Fn(usize) -> f32, spread: f32| {
            let weight = |at| centre(at / WIDTH) + spread * rng.random_range(-1.0..1.0);
            Var::from_vec((0..rows * WIDTH).map(weight).collect(), (rows, WIDTH), &Device::Cpu)
        };
        let factors = Tensor::new(factors::of_rows(), &Device::Cpu)?;
        let count = factors.dim(1)?;
        let is_within = |region: usize, block: usize| {
            let corner = region / (BLOCKS - 1) * BLOCKS + region % (BLOCKS - 1);
            [0, 1, BLOCKS, BLOCKS + 1].map(|offset| corner + offset).contains(&block)
        };
        let region = |region| {
            let blocks =
                (0..BLOCKS * BLOCKS).map(|block| POOLED * f32::from(is_within(region, block)));
            Vec::from_iter(blocks.chain([-1.0]))
        };
        // The constant input keeps each hidden unit live at the start.
        let bias = |row| 0.3 * f32::from(row == 2 * WIDTH + VALUE_INPUT + 1);
        let by_factor = random(count, &|_| 0.0, 0.25)?;
        by_factor.slice_set(&Tensor::full(-0.02_f32, (1, WIDTH), &Device::Cpu)?, 0, count - 1)?;
        Ok(Self {
            factors,
            regions: Tensor::new(Vec::from_iter((0..REGIONS).map(region)), &Device::Cpu)?,
            by_factor,
            by_row: random(ROWS, &|_| 0.0, 0.0)?,
            thresholds: random(1, &|_| 0.5, 0.0)?,
            hidden: random(2 * WIDTH + EXTRAS, &bias, 0.1)?,
            value: random(1, &|_| 0.0, 0.05)?,
            query: random(WIDTH, &|_| 0.0, 0.05)?,
            places: random(2 * PLACES, &|_| 0.0, 0.0)?,
        })
    }

    /// All but `by_row`.
    pub(super) fn shared(&self) -> Vec<Var> {
        [&self.by_factor, &self.thresholds, &self.hidden, &self.value, &self.query, &self.places]
            .map(Var::clone)
            .into()
    }

    fn table(&self) -> candle_core::Result<Tensor> {
        (self.factors.matmul(&self.by_factor)? + self.by_row.as_tensor())? * f64::from(SHARED)
    }

    /// Each position's value, and its moves' scores.
    pub(super) fn judge(&self, samples: &[&Sample], points: &Points) -> Result<(Tensor, Tensor)> {
        let (table, count) = (self.table()?, samples.len());
        let add_up = |rows: &Tensor, factor: f32| {
            Tensor::full(factor, (1, rows.dim(0)?), &Device::Cpu)?
                .contiguous()?
                .matmul(rows)?
                .reshape((count, WIDTH))
        };
        let blocks = table.apply_op1(Pool(points.clone()))?;
        let thresholds = self.thresholds.broadcast_as((count, WIDTH))?.reshape((1, ()))?;
        let excess = self.regions.matmul(&Tensor::cat(&[&blocks, &thresholds], 0)?)?.relu()?;
        let extras = samples.iter().flat_map(|it| it.extras.iter().zip(0..));
        let extras = Tensor::from_iter(
            extras.map(|(&it, at)| f32::from(it) / extra_unit(at)),
            &Device::Cpu,
        )?;
        let extras = extras.reshape((count, EXTRAS))?;
        let inputs =
            Tensor::cat(&[&add_up(&blocks, POOLED)?, &add_up(&excess, RICH)?, &extras], 1)?;
        let hidden = inputs.matmul(&self.hidden)?.relu()?;
        let values = (hidden.matmul(&self.value.t()?)? + extras.narrow(1, VALUE_INPUT, 1)?)?;
        let queries = (hidden.matmul(&self.query)? * f64::from(QUERIED))?;
        Ok((values.squeeze(1)?, table.apply_op3(&queries, &self.places, Score(points.clone()))?))
    }

    /// As `network.bin`.
    pub(super) fn bytes(&self) -> Result<Vec<u8>> {
        let table = points::values(&self.table()?)?;
        let mut bytes =
            Vec::from_iter(table.into_iter().map(|it| points::byte(it).cast_unsigned()));
        let pooled_unit = FEATURE_UNIT / POOLED;
        let input_unit = |row| match row / WIDTH {
            0 => pooled_unit,
            1 => pooled_unit / RICH,
            _ => extra_unit(row - 2 * WIDTH),
        };
        let shifted = |unit: f32, bits: u32| unit * (1 << bits) as f32;
        let query_unit = shifted(POLICY_UNIT, POLICY_BITS) / FEATURE_UNIT;
        let parts: [(&Var, &dyn Fn(usize) -> f32); _] = [
            (&self.thresholds, &|_| pooled_unit),
            (&self.hidden, &|row| shifted(HIDDEN_UNIT, HIDDEN_BITS) / input_unit(row)),
            (&self.value, &|_| shifted(VALUE_UNIT, VALUE_BITS) / HIDDEN_UNIT),
            (&self.query, &|_| QUERIED * shifted(query_unit, QUERY_BITS) / HIDDEN_UNIT),
            (&self.places, &|_| query_unit),
        ];
        for (weights, unit) in parts {
            for (at, weight) in points::values(weights)?.into_iter().enumerate() {
                let whole = (weight * unit(at / WIDTH)).round();
                ensure!(
                    whole.abs() <= i16::MAX.into(),
                    "a weight of {weight} does not fit 16 bits"
                );
                bytes.extend((whole as i16).to_le_bytes());
            }
        }
        Ok(bytes)
    }
}

fn extra_unit(input: usize) -> f32 {
    if input == VALUE_INPUT { VALUE_UNIT } else { ON.into() }
}
