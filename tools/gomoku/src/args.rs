use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use gomoku_app::terminal::{Format, Overrides};
use gomoku_engine::{Level, Rung};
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
    /// Replay a game record and draw it
    Show(ShowArgs),
    /// Judge each move of a game record
    Review(ShowArgs),
    /// Write a game record in another format
    Convert(ConvertArgs),
    /// Speak the Gomocup protocol on standard input and output
    Engine(EngineArgs),
    /// Look for a forced win for the side to move
    Solve(SolveArgs),
    /// Print the best lines for the side to move
    Analyse(AnalyseArgs),
    /// Print the search's speed and node signature
    Bench,
}

#[derive(clap::Args)]
pub(crate) struct PlayArgs {
    /// Two people share the keyboard
    #[arg(long)]
    pub(crate) two_players: bool,
    /// Let the opponent start
    #[arg(long)]
    pub(crate) second: bool,
    /// How well the computer plays
    #[arg(long, default_value = Level::default().name(), ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL, Level::name))]
    pub(crate) level: Level,
    #[command(flatten)]
    pub(crate) rung: RungArg,
    #[command(flatten)]
    pub(crate) seed: SeedArg,
    #[command(flatten)]
    pub(crate) game: GameArgs,
}

#[derive(clap::Args)]
pub(crate) struct ShowArgs {
    #[command(flatten)]
    pub(crate) record: RecordArgs,
    /// Print a JSON object
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(clap::Args)]
pub(crate) struct ConvertArgs {
    #[command(flatten)]
    pub(crate) record: RecordArgs,
    /// The format to print
    #[arg(long, ignore_case = true, value_parser = one_of(Format::ALL, Format::name))]
    pub(crate) to: Format,
}

#[derive(clap::Args)]
pub(crate) struct RecordArgs {
    /// Move text, SGF, .psq, .lib, .pos, .rif or .sav, or - for standard input
    pub(crate) file: PathBuf,
    /// Lines on the board, if the record does not say
    #[arg(long, value_name = "N")]
    size: Option<u32>,
    /// The win rule [default: the record's, or exact-five]
    #[arg(long, ignore_case = true, value_parser = one_of(WinRule::ALL, WinRule::name))]
    rule: Option<WinRule>,
    /// The opening [default: the record's, or standard]
    #[arg(long, ignore_case = true, value_parser = one_of(Opening::ALL, Opening::name))]
    opening: Option<Opening>,
}

impl RecordArgs {
    pub(crate) fn overrides(&self) -> Result<Overrides, BadSettings> {
        let size = self.size.map(Size::new).transpose()?;
        Ok(Overrides { size, rule: self.rule, opening: self.opening })
    }
}

#[derive(clap::Args)]
pub(crate) struct EngineArgs {
    /// How well the computer plays
    #[arg(long, default_value = Level::Master.name(), ignore_case = true)]
    #[arg(value_parser = one_of(Level::ALL, Level::name))]
    pub(crate) level: Level,
    #[command(flatten)]
    pub(crate) rung: RungArg,
    #[command(flatten)]
    pub(crate) seed: SeedArg,
}

#[derive(clap::Args)]
pub(crate) struct SolveArgs {
    /// The moves so far, Black's first: "g7 h8 …"
    #[arg(required = true)]
    pub(crate) moves: Vec<String>,
    /// Milliseconds to search for
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    pub(crate) ms: u64,
    /// Print a JSON object
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) board: BoardArgs,
}

#[derive(clap::Args)]
pub(crate) struct AnalyseArgs {
    /// The moves so far, Black's first: "g7 h8 …"
    pub(crate) moves: Vec<String>,
    /// How many lines to print
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    pub(crate) lines: u16,
    /// Milliseconds to search for
    #[arg(long, value_name = "N", default_value_t = 1_000)]
    pub(crate) ms: u64,
    /// Print a JSON object
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten)]
    pub(crate) board: BoardArgs,
}

#[derive(clap::Args)]
pub(crate) struct RungArg {
    /// The same, as a rung of the ladder: Easy is 1
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = read_rung)]
    pub(crate) rung: Option<Rung>,
}

#[derive(clap::Args)]
pub(crate) struct SeedArg {
    /// Makes the computer's choices repeatable [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(clap::Args)]
pub(crate) struct BoardArgs {
    /// Lines on the board, 9 to 20. Under renju it is 15
    #[arg(long, value_name = "N", default_value_t = Size::DEFAULT.lines().into())]
    size: u32,
    /// What wins, and whether Black has forbidden points
    #[arg(long, default_value = WinRule::default().name(), ignore_case = true)]
    #[arg(value_parser = one_of(WinRule::ALL, WinRule::name))]
    rule: WinRule,
}

#[derive(clap::Args)]
pub(crate) struct GameArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// How the game starts
    #[arg(long, default_value = Opening::default().name(), ignore_case = true)]
    #[arg(value_parser = one_of(Opening::ALL, Opening::name))]
    opening: Opening,
}

impl Args {
    pub(crate) fn read(arguments: impl IntoIterator<Item = OsString>) -> Self {
        let matches = with_renjus_size(Self::command()).get_matches_from(arguments);
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// Renju has only one board, which need not be named.
fn with_renjus_size(command: clap::Command) -> clap::Command {
    let adjust =
        |arg: clap::Arg| match arg.get_id() == "size" && !arg.get_default_values().is_empty() {
            true => arg.default_value_if("rule", WinRule::Renju.name(), "15"),
            false => arg,
        };
    command.mut_args(adjust).mut_subcommands(with_renjus_size)
}

impl SeedArg {
    pub(crate) fn get(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

impl GameArgs {
    pub(crate) fn settings(&self) -> Result<Settings, BadSettings> {
        self.board.settings(self.opening)
    }
}

impl BoardArgs {
    pub(crate) fn settings(&self, opening: Opening) -> Result<Settings, BadSettings> {
        Settings::new(Size::new(self.size)?, self.rule, opening)
    }
}

fn read_rung(given: &str) -> Result<Rung, String> {
    let top = Rung::from(Level::Master).number();
    given.parse().ok().and_then(Rung::new).ok_or(format!("the rungs run from 1 to {top}"))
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
