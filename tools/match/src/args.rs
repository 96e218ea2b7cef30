use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use gomoku_rules::{Opening, Settings, Size, WinRule};

use crate::program::Entrant;

/// Play two Gomocup programs against each other
///
/// An option marked A,B takes one value for both programs, or one for each.
#[derive(clap::Parser)]
#[command(bin_name = "cargo match")]
pub(crate) struct MatchArgs {
    /// The program whose score is reported
    first: PathBuf,
    /// Its opponent
    second: PathBuf,
    /// The programs' arguments, between spaces
    #[arg(long, value_name = "A,B", default_value = "", allow_hyphen_values = true)]
    args: Each<String>,
    /// Milliseconds a move, or 0 for no limit
    #[arg(long, value_name = "A,B", default_value = "100")]
    ms: Each<u32>,
    /// Milliseconds for all of a game's moves, or 0 for no limit
    #[arg(long, value_name = "A,B", default_value = "0")]
    clock: Each<u32>,
    /// Nodes a move, or 0 for no limit
    #[arg(long, value_name = "A,B", default_value = "0")]
    nodes: Each<u64>,
    /// Threads that each may search with
    #[arg(long, value_name = "A,B", default_value = "1")]
    threads: Each<NonZeroUsize>,
    /// Milliseconds to add for a program that holds back that much of each move's time
    #[arg(long, value_name = "A,B", default_value = "0")]
    reserve: Each<u32>,
    /// Milliseconds that a move may run over before it loses the game
    #[arg(long, value_name = "MS", default_value_t = 100)]
    grace: u32,
    /// An even number: each opening is played with both colours
    #[arg(long, value_name = "N", default_value_t = 400)]
    games: usize,
    /// Board sizes, which take turns
    #[arg(long, value_name = "N,…", value_delimiter = ',', default_value = "13,15")]
    size: Vec<u32>,
    /// exact-five, freestyle or renju
    #[arg(long, default_value = WinRule::default().name())]
    rule: String,
    /// A file with one opening a line [default: tests/positions/bookN.txt]
    #[arg(long, value_name = "FILE")]
    pub(crate) openings: Option<PathBuf>,
    /// Stop once the first program is shown to be ahead by LOW Elo or less, or by HIGH or more
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true, value_parser = bounds)]
    pub(crate) sprt: Option<Each<f64>>,
    /// Games to play at once
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) jobs: NonZeroUsize,
}

#[derive(Clone, Copy)]
pub(crate) struct Each<T>(pub(crate) [T; 2]);

impl<T: FromStr> FromStr for Each<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        let (first, second) = text.split_once(',').unwrap_or((text, text));
        Ok(Self([first.parse()?, second.parse()?]))
    }
}

fn bounds(text: &str) -> Result<Each<f64>> {
    let bounds: Each<f64> = text.parse()?;
    ensure!(bounds.0[0] < bounds.0[1], "LOW must be below HIGH");
    Ok(bounds)
}

impl MatchArgs {
    pub(crate) fn entrants(&self) -> Result<[Entrant; 2]> {
        let entrant = |path: &PathBuf, side: usize| {
            let [ms, clock, reserve] = [self.ms, self.clock, self.reserve].map(|it| it.0[side]);
            anyhow::Ok(Entrant {
                path: which::which(path).with_context(|| format!("{path:?} is not a program"))?,
                args: self.args.0[side].split_whitespace().map(String::from).collect(),
                time: (ms > 0).then(|| Duration::from_millis(u64::from(ms) + u64::from(reserve))),
                clock: (clock > 0).then(|| Duration::from_millis(clock.into())),
                grace: Duration::from_millis(self.grace.into()),
                nodes: self.nodes.0[side],
                threads: self.threads.0[side].get(),
            })
        };
        Ok([entrant(&self.first, 0)?, entrant(&self.second, 1)?])
    }

    pub(crate) fn boards(&self) -> Result<Vec<Settings>> {
        let rule = WinRule::from_name(&self.rule)
            .with_context(|| format!("{:?} is not exact-five, freestyle or renju", self.rule))?;
        let board = |&lines| Ok(Settings::new(Size::new(lines)?, rule, Opening::Standard)?);
        self.size.iter().map(board).collect()
    }

    pub(crate) fn pairs(&self) -> Result<usize> {
        ensure!(self.games > 0 && self.games.is_multiple_of(2), "--games must be even, and not 0");
        Ok(self.games / 2)
    }
}
