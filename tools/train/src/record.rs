//! One game of self-play, as a line: the size, the rule, and then each stone. A stone that a
//! search chose has its value to the mover, as in `13 exact-five g7 h9 h8=215`.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use gomoku_rules::{Action, Game, Opening, Settings};

#[derive(Debug, PartialEq)]
pub(crate) struct Record {
    pub(crate) game: Game,
    /// For each stone. One that was placed at random has none.
    pub(crate) values: Vec<Option<i32>>,
}

impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let settings = self.game.settings();
        write!(formatter, "{} {}", settings.size().lines(), settings.rule().name())?;
        self.game.stones().zip(&self.values).try_for_each(|(point, value)| match value {
            Some(value) => write!(formatter, " {point}={value}"),
            None => write!(formatter, " {point}"),
        })
    }
}

impl FromStr for Record {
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
