//! The sound of a stone on a wooden board: a few partials that die away fast.

use std::f32::consts::TAU;

use anyhow::Result;
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::places;

const RATE: u32 = 44_100;
const SAMPLES: u32 = RATE / 10;
/// Hertz, loudness, and the seconds it takes to fall to a third. The board is low, the stone high.
const PARTIALS: [(f32, f32, f32); 6] = [
    (310.0, 0.16, 0.016),
    (740.0, 0.20, 0.011),
    (1_380.0, 0.22, 0.007),
    (2_450.0, 0.22, 0.004),
    (3_900.0, 0.14, 0.003),
    (6_100.0, 0.08, 0.002),
];

pub(crate) fn write() -> Result<()> {
    let path = places::root().join("assets/raw/stone.wav");
    let spec = WavSpec {
        channels: 1,
        sample_rate: RATE,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut wav = WavWriter::create(path, spec)?;
    for sample in 0..SAMPLES {
        let time = sample as f32 / RATE as f32;
        let ring = |&(hertz, loudness, decay): &(f32, f32, f32)| {
            loudness * (TAU * hertz * time).sin() * (-time / decay).exp()
        };
        wav.write_sample((PARTIALS.iter().map(ring).sum::<f32>() * f32::from(i16::MAX)) as i16)?;
    }
    Ok(wav.finalize()?)
}
