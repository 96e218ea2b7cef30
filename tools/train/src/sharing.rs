//! Lets like weights learn from each other.
//!
//! Most patterns of four grades are too rare to fit alone. So each weight is a sum of parts: one for
//! each of its grades, one for each pair of them, and one of its own. A penalty keeps the parts
//! small, so a weight departs from its kin only as far as the games demand.

use std::collections::BTreeMap;

use gomoku_engine::training::Meaning;

/// How far from 0 each kind of part is expected to be, in the natural log of the odds. In the
/// evaluation a part counts once for every point that has it, so it is far smaller.
const POTENTIAL_SPREADS: [f32; 3] = [0.1, 0.05, 0.02];
const THREAT_SPREADS: [f32; 3] = [1.0, 0.15, 0.05];
const POLICY_SPREADS: [f32; 3] = [1.0, 0.4, 0.2];
const SETTING_SPREAD: f32 = 0.5;

pub(crate) struct Sharing {
    /// For each weight, its parts, each with its factor. The factors hold the spreads.
    parts: Vec<Vec<(usize, f32)>>,
    pub(crate) count: usize,
}

impl Sharing {
    pub(crate) fn new(meanings: &[Meaning]) -> Self {
        let mut numbers: BTreeMap<(usize, Vec<u8>), usize> = BTreeMap::new();
        let mut family = |name: usize, members: &[u8], spreads: [f32; 3], sign: f32| {
            let singles = members.iter().map(|&one| (vec![0, one], spreads[0]));
            let pairs = (0..members.len()).flat_map(|at| {
                members[..at].iter().map(move |&one| (vec![1, one, members[at]], spreads[1]))
            });
            let own = ([&[2], members].concat(), spreads[2]);
            let part = |(key, spread): (Vec<u8>, f32)| {
                let next = numbers.len();
                (*numbers.entry((name, key)).or_insert(next), sign * spread)
            };
            singles.chain(pairs).chain([own]).map(part).collect::<Vec<_>>()
        };
        // A dead line adds nothing, and nor does a point that is dead on all four.
        let live =
            |grades: [u8; 4]| grades.into_iter().filter(|&grade| grade > 0).collect::<Vec<_>>();
        let parts = |(index, &meaning): (usize, &Meaning)| match meaning {
            Meaning::Potential { grades: [0, 0, 0, 0], .. } => Vec::new(),
            Meaning::Potential { is_movers, grades, .. } => {
                let lead =
                    family(0, &live(grades), POTENTIAL_SPREADS, if is_movers { 1.0 } else { -1.0 });
                [lead, family(1, &live(grades), POTENTIAL_SPREADS, 0.5)].concat()
            }
            Meaning::Threats { bits } => {
                // The last member is in every set: it is the worth of the move.
                let members: Vec<u8> =
                    (0..16).filter(|bit| bits >> bit & 1 == 1).chain([16]).collect();
                family(2, &members, THREAT_SPREADS, 1.0)
            }
            Meaning::Policy { is_in_danger, is_movers, grades } => {
                let (side, grades) = (3 + 3 * usize::from(is_movers), live(grades));
                let apart =
                    family(side + 1 + usize::from(is_in_danger), &grades, POLICY_SPREADS, 0.7);
                [family(side, &grades, POLICY_SPREADS, 0.7), apart].concat()
            }
            Meaning::Setting => family(9 + index, &[], [SETTING_SPREAD; 3], 1.0),
        };
        let parts = meanings.iter().enumerate().map(parts).collect();
        Self { parts, count: numbers.len() }
    }

    pub(crate) fn weights(&self, parts: &[f32]) -> Vec<f32> {
        self.parts
            .iter()
            .map(|each| each.iter().map(|&(at, factor)| factor * parts[at]).sum())
            .collect()
    }

    /// Passes a number for each weight back to its parts, scaled by `by` of the factor.
    pub(crate) fn gather(&self, amounts: &[f32], by: impl Fn(f32) -> f32) -> Vec<f32> {
        let mut sums = vec![0.0; self.count];
        for (each, amount) in self.parts.iter().zip(amounts) {
            each.iter().for_each(|&(at, factor)| sums[at] += by(factor) * amount);
        }
        sums
    }
}
