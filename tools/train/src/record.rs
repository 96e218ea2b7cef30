//! One game of self-play, as a line: the size, the rule, and then each stone. A stone that a
//! search chose has its value to the mover, as in `13 exact-five g7 h9 h8=215`.

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Error, Result, ensure};
use gomoku_rules::{Action, Game, Opening, Point, Settings};
use rayon::prelude::*;

use crate::examples::{VALUE_UNIT, chance};

/// One game in so many is kept out of a fit, to judge it by.
const HELD_OUT: usize = 25;
/// A search that finds its chance so small has little to say about the best move.
const HOPELESS: f32 = 0.01;

#[derive(Debug, PartialEq)]
pub(crate) struct SelfPlayGame {
    pub(crate) game: Game,
    /// For each stone. One that was placed at random has none.
    pub(crate) values: Vec<Option<i32>>,
}

/// What is to be learnt of the position before a stone.
#[derive(Clone, Copy)]
pub(crate) struct Target {
    /// The mover's.
    pub(crate) chance: f32,
    pub(crate) best: Option<Point>,
}

pub(crate) fn read_all(paths: &[PathBuf]) -> Result<Vec<SelfPlayGame>> {
    let mut records = Vec::new();
    for path in paths {
        let text = std::fs::read_to_string(path).with_context(|| format!("can't read {path:?}"))?;
        // A stop may have cut the last line short.
        let lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        for (number, line) in (1..).zip(lines).filter(|(_, line)| !line.starts_with('#')) {
            records.push(line.parse().with_context(|| format!("{path:?}, line {number}"))?);
        }
    }
    ensure!(records.len() >= HELD_OUT, "a fit needs {HELD_OUT} games at the very least");
    Ok(records)
}

/// The games to fit on, and those that are held out.
pub(crate) fn split(records: &[SelfPlayGame]) -> [impl ParallelIterator<Item = &SelfPlayGame>; 2] {
    [false, true].map(|is_held_out| {
        let numbered = records.par_iter().enumerate();
        numbered.filter(move |(at, _)| (at % HELD_OUT == 0) == is_held_out).map(|(_, game)| game)
    })
}

impl SelfPlayGame {
    /// For each stone. A chance owes the share `foresight` to the next position's, and the rest to
    /// its own search. What follows a slip says nothing of the position before it.
    pub(crate) fn targets(&self, foresight: f32) -> Vec<Option<Target>> {
        let (mut targets, mut next) = (Vec::new(), None::<Target>);
        for (point, value) in self.game.stones().rev().zip(self.values.iter().rev()) {
            next = value.map(|value| chance(value as f32 / VALUE_UNIT)).map(|own| Target {
                chance: next.map_or(own, |next| own + foresight * (1.0 - next.chance - own)),
                best: Some(point).filter(|_| own > HOPELESS),
            });
            targets.push(next);
        }
        targets.reverse();
        targets
    }
}

impl fmt::Display for SelfPlayGame {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let settings = self.game.settings();
        write!(formatter, "{} {}", settings.size().lines(), settings.rule().name())?;
        self.game.stones().zip(&self.values).try_for_each(|(point, value)| match value {
            Some(value) => write!(formatter, " {point}={value}"),
            None => write!(formatter, " {point}"),
        })
    }
}

impl FromStr for SelfPlayGame {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self> {
        let mut words = line.split(' ');
        let size = words.next().unwrap_or_default().parse().context("no size")?;
        let (rule, opening) = (words.next().context("no rule")?, Opening::Standard.name());
        let game = Game::new(Settings::from_names(size, rule, opening)?);
        let mut record = Self { game, values: Vec::new() };
        for word in words {
            let (point, value) = word.split_once('=').unzip();
            record.game.play(Action::Place(point.unwrap_or(word).parse()?))?;
            record.values.push(value.map(str::parse).transpose()?);
        }
        Ok(record)
    }
}
