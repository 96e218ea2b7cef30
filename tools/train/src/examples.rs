//! What the games teach, and how far some weights are from it. Weights here are in log odds.

use gomoku_engine::training::{Brain, Terms};
use gomoku_rules::Colour;

use crate::record::Record;

/// The value at which the mover's odds of winning are e to 1.
pub(crate) const VALUE_UNIT: f32 = 600.0;
/// A position's target owes this much to the next one's, and the rest to its own search.
const FORESIGHT: f32 = 0.6;
/// A search that finds its chance so small has little to say about the best move.
const HOPELESS: f32 = 0.01;

pub(crate) trait Example: Sync {
    /// Returns the cross-entropy, and adds to its gradient.
    fn loss(&self, weights: &[f32], gradient: &mut [f32]) -> f32;

    /// Adds roughly how fast the gradient changes with each weight.
    fn add_curvature(&self, curvatures: &mut [f32]);
}

/// A position, and the mover's chance in it.
pub(crate) struct Standing {
    terms: Box<[(u16, u16)]>,
    chance: f32,
}

/// A position's moves, with the one that the search chose first.
pub(crate) struct Choice(Box<[[u16; 5]]>);

fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Of the positions where one of `movers` is to move.
pub(crate) fn from(
    brain: Brain,
    Record { game, values }: &Record,
    movers: &[Colour],
) -> (Vec<Standing>, Vec<Choice>) {
    let (mut standings, mut choices, mut next_target) = (Vec::new(), Vec::new(), None);
    let stones: Vec<_> = game.stones().collect();
    for ((point, value), terms) in stones.into_iter().zip(values).zip(brain.terms(game)).rev() {
        // What follows a slip says nothing of the position before it.
        let searched = value.map(|value| chance(value as f32 / VALUE_UNIT));
        let blend =
            |own: f32| next_target.map_or(own, |next: f32| own + FORESIGHT * (1.0 - next - own));
        next_target = searched.map(blend);
        let (Some(target), Some(Terms { evaluation, mut moves })) = (next_target, terms) else {
            continue;
        };
        if !game.board().stone(point).is_some_and(|mover| movers.contains(&mover)) {
            continue;
        }
        standings.extend(evaluation.map(|terms| Standing { terms: terms.into(), chance: target }));
        if let Some(best) = moves.iter().position(|&(each, _)| each == point)
            && moves.len() > 1
            && searched > Some(HOPELESS)
        {
            moves.swap(0, best);
            choices.push(Choice(moves.into_iter().map(|(_, terms)| terms).collect()));
        }
    }
    (standings, choices)
}

impl Example for Standing {
    fn loss(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let terms = || self.terms.iter().map(|&(at, times)| (usize::from(at), f32::from(times)));
        let log_odds: f32 = terms().map(|(at, times)| weights[at] * times).sum();
        let error = chance(log_odds) - self.chance;
        terms().for_each(|(at, times)| gradient[at] += error * times);
        log_odds.max(0.0) + (-log_odds.abs()).exp().ln_1p() - self.chance * log_odds
    }

    fn add_curvature(&self, curvatures: &mut [f32]) {
        for &(at, times) in &self.terms {
            curvatures[usize::from(at)] += 0.15 * f32::from(times).powi(2);
        }
    }
}

impl Example for Choice {
    fn loss(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let score =
            |terms: &[u16; 5]| terms.iter().map(|&at| weights[usize::from(at)]).sum::<f32>();
        let best = score(&self.0[0]);
        let odds: Vec<f32> = self.0.iter().map(|terms| (score(terms) - best).exp()).collect();
        let all: f32 = odds.iter().sum();
        for (index, (terms, odds)) in self.0.iter().zip(odds).enumerate() {
            let error = odds / all - f32::from(index == 0);
            terms.iter().for_each(|&at| gradient[usize::from(at)] += error);
        }
        all.ln()
    }

    /// Near the bottom, a weight's share of the chances is its share of the choices.
    fn add_curvature(&self, curvatures: &mut [f32]) {
        self.0[0].iter().for_each(|&at| curvatures[usize::from(at)] += 0.5);
    }
}
