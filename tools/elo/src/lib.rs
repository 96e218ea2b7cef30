//! A match's statistics. The two games of an opening are not independent, so a pair is the sample.

use std::fmt;

/// Standard deviations in a 95% interval.
const Z: f64 = 1.96;
/// The chance that the sequential test decides wrongly, either way.
const RISK: f64 = 0.05;

/// Results from the first player's side. It displays as the score and the Elo, with their errors.
#[derive(Default)]
pub struct Results {
    /// Games by the half points that they scored: lost, drawn, won.
    games: [u32; 3],
    /// Pairs by the half points that they scored.
    pairs: [u32; 5],
}

/// The log of how much likelier the results are at the higher Elo than at the lower.
pub struct SequentialTest {
    bounds: [f64; 2],
    log_ratio: f64,
}

impl Results {
    /// Adds the half points, from 0 to 2, of an opening's two games.
    pub fn add(&mut self, pair: [usize; 2]) {
        self.pairs[pair[0] + pair[1]] += 1;
        pair.into_iter().for_each(|half_points| self.games[half_points] += 1);
    }

    /// The score from 0 to 1, and the variance of that estimate.
    fn estimate(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>());
        let samples =
            || (0..).zip(self.pairs).map(|(half, n)| (f64::from(half) / 4.0, f64::from(n)));
        let score = samples().map(|(score, n)| score * n).sum::<f64>() / count;
        // One imagined pair, spread over all five results, keeps a short or uniform run from
        // claiming to be certain.
        let spread: f64 = samples().map(|(sample, n)| (n + 0.2) * (sample - score).powi(2)).sum();
        (score, spread / count / count)
    }

    /// The SPRT between two Elo differences, the lower first.
    pub fn sequential_test(&self, bounds: [f64; 2]) -> SequentialTest {
        let (score, variance) = self.estimate();
        let [low, high] = bounds.map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        SequentialTest {
            bounds,
            log_ratio: (high - low) * (2.0 * score - low - high) / (2.0 * variance),
        }
    }
}

pub fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], (score, variance)) = (self.games, self.estimate());
        let error = Z * variance.sqrt();
        write!(f, "+{won} ={drawn} -{lost}, {:.1}% ± {:.1}, ", score * 100.0, error * 100.0)?;
        let [low, middle, high] = [score - error, score, score + error].map(elo);
        write!(f, "Elo {middle:+.0} ({low:+.0} to {high:+.0})")
    }
}

impl FromIterator<[usize; 2]> for Results {
    fn from_iter<I: IntoIterator<Item = [usize; 2]>>(pairs: I) -> Self {
        let mut results = Self::default();
        pairs.into_iter().for_each(|pair| results.add(pair));
        results
    }
}

impl SequentialTest {
    fn threshold() -> f64 {
        ((1.0 - RISK) / RISK).ln()
    }

    pub fn is_decided(&self) -> bool {
        self.log_ratio.abs() >= Self::threshold()
    }
}

impl fmt::Display for SequentialTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.is_decided() {
            false => "undecided",
            true if self.log_ratio > 0.0 => "passed",
            true => "failed",
        };
        let ([low, high], ratio, threshold) = (self.bounds, self.log_ratio, Self::threshold());
        write!(
            f,
            "Sequential test of {high} Elo against {low}: {verdict} ({ratio:.2} of ±{threshold:.2})"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// So many pairs that were lost twice, split, and won twice.
    fn tally(lost: usize, split: usize, won: usize) -> Results {
        [[[0, 0]].repeat(lost), [[2, 0]].repeat(split), [[2, 2]].repeat(won)]
            .into_iter()
            .flatten()
            .collect()
    }

    #[test]
    fn elo_and_its_error_match_known_values() {
        // A thousand coin tosses are good to 3.1 points, or 22 Elo.
        assert_eq!(
            tally(125, 250, 125).to_string(),
            "+500 =0 -500, 50.0% ± 3.1, Elo +0 (-22 to +22)"
        );
        assert!(tally(0, 100, 100).to_string().contains("75.0% ± 3.5, Elo +191"));
    }

    #[test]
    fn openings_that_decide_the_game_do_not_widen_the_error() {
        assert!(tally(0, 500, 0).to_string().contains("50.0% ± 0.1,"));
    }

    #[test]
    fn the_sequential_test_waits_for_evidence_and_then_decides() {
        let verdict = |tally: Results| tally.sequential_test([0.0, 20.0]).to_string();
        assert!(verdict(tally(0, 0, 3)).contains("undecided"));
        assert!(verdict(tally(50, 100, 55)).contains("undecided"));
        assert!(verdict(tally(50, 100, 90)).contains("passed"));
        assert!(verdict(tally(90, 100, 50)).contains("failed"));
    }
}
