//! A match's results and times.

use std::fmt;
use std::time::Duration;

use gomoku_elo::Results;

use crate::referee::GameReport;

/// From the first entrant's side.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) results: Results,
    pub(crate) times: [Times; 2],
}

#[derive(Default)]
pub(crate) struct Times {
    moves: u32,
    total: Duration,
    longest: Duration,
    forfeits: u32,
}

impl Tally {
    pub(crate) fn add(&mut self, pair: &[GameReport; 2]) {
        self.results
            .add(pair.each_ref().map(|game| game.winner.map_or(1, |winner| 2 - 2 * winner)));
        for report in pair {
            for (side, times) in self.times.iter_mut().enumerate() {
                times.forfeits +=
                    u32::from(report.forfeit.is_some() && report.winner != Some(side));
                for &time in &report.times[side] {
                    times.moves += 1;
                    times.total += time;
                    times.longest = times.longest.max(time);
                }
            }
        }
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mean = self.total / self.moves.max(1);
        let [mean, longest] = [mean, self.longest].map(|time| time.as_secs_f64() * 1e3);
        write!(f, "{mean:.1} ms a move, longest {longest:.0} ms, {} forfeits", self.forfeits)
    }
}
