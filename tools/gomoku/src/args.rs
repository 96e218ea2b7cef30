use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use gomoku_engine::{Computer, Level};
use gomoku_rules::{BadSettings, Opening, Settings, Size, WinRule};

/// Five in a row. With no command, it plays a game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) play: PlayArgs,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Play a game, line by line
    Play(PlayArgs),
    /// Replay a file of moves (g7 h8 …) and draw it
    Show(ShowArgs),
    /// Speak the Gomocup protocol on standard input and output
    Engine(ComputerArgs),
}

#[derive(clap::Args)]
pub(crate) struct PlayArgs {
    /// Two people share the keyboard
    #[arg(long)]
    pub(crate) two_players: bool,
    /// Let the opponent start
    #[arg(long)]
    pub(crate) second: bool,
    #[command(flatten)]
    pub(crate) computer: ComputerArgs,
    #[command(flatten)]
    pub(crate) game: GameArgs,
}

#[derive(clap::Args)]
pub(crate) struct ShowArgs {
    /// The moves, or - for standard input
    pub(crate) file: PathBuf,
    /// Print a JSON object in place of the board
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) game: GameArgs,
}

#[derive(clap::Args)]
pub(crate) struct ComputerArgs {
    /// How well the computer plays
    #[arg(long, default_value = Level::default().name(), ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL, Level::name))]
    pub(crate) level: Level,
    /// Makes the computer's choices repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Args)]
pub(crate) struct GameArgs {
    /// Lines on the board, 9 to 20
    #[arg(long, value_name = "N", default_value_t = Size::DEFAULT.lines().into())]
    size: u32,
    /// Whether six or more in a row wins
    #[arg(long, default_value = WinRule::default().name(), ignore_case = true)]
    #[arg(value_parser = one_of(&WinRule::ALL, WinRule::name))]
    rule: WinRule,
    /// How the game starts
    #[arg(long, default_value = Opening::default().name(), ignore_case = true)]
    #[arg(value_parser = one_of(&Opening::ALL, Opening::name))]
    opening: Opening,
}

impl ComputerArgs {
    pub(crate) fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }

    pub(crate) fn computer(&self) -> Computer {
        Computer::new(self.level, self.seed())
    }
}

impl GameArgs {
    pub(crate) fn settings(&self) -> Result<Settings, BadSettings> {
        Settings::new(Size::new(self.size)?, self.rule, self.opening)
    }
}

fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        let found = values.iter().find(|&&value| name(value).eq_ignore_ascii_case(&given));
        found.copied().ok_or("no such value")
    })
}
