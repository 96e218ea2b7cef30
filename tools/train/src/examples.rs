//! What the games teach, and how far some weights are from it. Weights here are in log odds.

use gomoku_engine::training::{Searcher, Terms};
use gomoku_rules::Colour;

use crate::record::{SelfPlayGame, Target};

/// The value at which the mover's odds of winning are e to 1.
pub(crate) const VALUE_UNIT: f32 = 600.0;
/// The policy score of a move that is e times as likely.
pub(crate) const POLICY_UNIT: f32 = 100.0;
const FORESIGHT: f32 = 0.6;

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

pub(crate) fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Of the positions where one of `movers` is to move.
pub(crate) fn from(
    searcher: Searcher,
    record: &SelfPlayGame,
    movers: &[Colour],
) -> (Vec<Standing>, Vec<Choice>) {
    let (mut standings, mut choices) = (Vec::new(), Vec::new());
    let positions = record.targets(FORESIGHT).into_iter().zip(searcher.terms(&record.game));
    for (stones, position) in positions.enumerate().rev() {
        let (Some(Target { chance, best }), Some(Terms { evaluation, mut moves })) = position
        else {
            continue;
        };
        if !movers.contains(&Colour::after(stones)) {
            continue;
        }
        standings.extend(evaluation.map(|terms| Standing { terms: terms.into(), chance }));
        if let Some(best) = moves.iter().position(|&(each, _)| Some(each) == best)
            && moves.len() > 1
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
