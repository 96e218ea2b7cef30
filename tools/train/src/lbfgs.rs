//! Minimises a smooth objective, by L-BFGS.

use std::collections::VecDeque;

const MEMORY: usize = 20;
const HALVINGS: usize = 30;

fn dot(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum::<f64>() as f32
}

fn plus(one: &[f32], times: f32, other: &[f32]) -> Vec<f32> {
    one.iter().zip(other).map(|(a, b)| a + times * b).collect()
}

/// Starts from 0. `objective` gives the loss and the gradient, and `curvature` is a rough guess at
/// how fast each coordinate's gradient changes.
pub(crate) fn minimise(
    mut objective: impl FnMut(&[f32]) -> (f64, Vec<f32>),
    curvature: &[f32],
    steps: u64,
) -> Vec<f32> {
    let scaled = |gradient: &[f32]| -> Vec<f32> {
        gradient.iter().zip(curvature).map(|(s, c)| s / c).collect()
    };
    let mut point = vec![0.0; curvature.len()];
    let (mut loss, mut gradient) = objective(&point);
    // The latest steps first, each with the change in the gradient.
    let mut past: VecDeque<(Vec<f32>, Vec<f32>)> = VecDeque::new();
    for _ in 0..steps {
        let (mut direction, mut shares) = (gradient.clone(), Vec::new());
        for (step, change) in &past {
            shares.push(dot(step, &direction) / dot(step, change));
            direction = plus(&direction, -shares[shares.len() - 1], change);
        }
        let reach = past
            .front()
            .map_or(1.0, |(step, change)| dot(step, change) / dot(change, &scaled(change)));
        direction = scaled(&direction).iter().map(|each| each * reach).collect();
        for ((step, change), share) in past.iter().zip(shares).rev() {
            direction = plus(&direction, share - dot(change, &direction) / dot(step, change), step);
        }
        let tries = (0..HALVINGS)
            .map(|halvings| plus(&point, -(0.5_f32.powi(halvings as i32)), &direction));
        let Some((next, (lower, next_gradient))) =
            tries.map(|next| (next.clone(), objective(&next))).find(|(_, (at, _))| *at < loss)
        else {
            break;
        };
        let (step, change) = (plus(&next, -1.0, &point), plus(&next_gradient, -1.0, &gradient));
        if dot(&step, &change) > 0.0 {
            past.push_front((step, change));
            past.truncate(MEMORY);
        }
        (point, loss, gradient) = (next, lower, next_gradient);
    }
    point
}

#[test]
fn it_reaches_the_bottom_of_a_narrow_slanting_valley() {
    let objective = |at: &[f32]| {
        let (across, along) = (at[0] - at[1] - 1.0, at[0] + at[1] - 5.0);
        (
            f64::from(500.0 * across * across + along * along),
            vec![1e3 * across + 2.0 * along, 2.0 * along - 1e3 * across],
        )
    };
    let bottom = minimise(objective, &[1.0; 2], 12);
    assert!((bottom[0] - 3.0).abs() < 0.01 && (bottom[1] - 2.0).abs() < 0.01, "{bottom:?}");
}
