//! The stored types. They are a promise to users, so they are kept apart from the domain types.

use gomoku_engine::Level;
use gomoku_rules::Action;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::position;
use crate::options::{ByMode, Mode, Opponent, Options, Side};
use crate::preferences::{Preferences, Theme};
use crate::table::{Help, Score, Table};
use crate::thinking_time::ThinkingTime;

pub(super) const VERSION: u64 = 1;
/// A full 20×20 board takes under 2 KB, and the most progress with the coach under 50 KB.
const MAX_BYTES: usize = 64 * 1024;

/// Why a save can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Newer,
    TooLarge,
    Garbled,
    Value(String),
    /// The number of the stone that breaks the rules.
    Move(usize),
}

#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredOptions {
    size: u32,
    rule: String,
    opening: String,
    level: Option<String>,
    starter: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGame {
    version: u64,
    options: StoredOptions,
    seed: u64,
    moves: String,
    resigned: Option<u8>,
    earlier_wins: [u32; 2],
    earlier_draws: u32,
    #[serde(default)]
    used_hints: bool,
    #[serde(default)]
    used_undo: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSettings {
    version: u64,
    confirm_moves: bool,
    sound: bool,
    haptics: bool,
    #[serde(default)]
    show_threats: bool,
    thinking_ms: Option<u32>,
    theme: String,
    vs_computer: StoredOptions,
    same_screen: StoredOptions,
    open_game: Option<String>,
}

pub(crate) fn write_table(table: &Table) -> Vec<u8> {
    let history = table.game().history();
    encode(&StoredGame {
        version: VERSION,
        options: table.options().into(),
        seed: table.seed(),
        moves: position::write_moves(table.game()),
        resigned: match history.last() {
            Some(&(player, Action::Resign(_))) => Some(table.side(player).number()),
            _ => None,
        },
        earlier_wins: table.earlier().wins,
        earlier_draws: table.earlier().draws,
        used_hints: table.help.hints,
        used_undo: table.help.undo,
    })
}

pub(crate) fn read_table(bytes: &[u8]) -> Result<Table, Damage> {
    let stored: StoredGame = decode(bytes)?;
    let earlier = Score { wins: stored.earlier_wins, draws: stored.earlier_draws };
    let table = Table::new(stored.options.try_into()?, stored.seed, earlier);
    let mut game = position::read_moves(table.options().settings, &stored.moves)?;
    if let Some(number) = stored.resigned {
        position::play(&mut game, Action::Resign(table.player(side(number)?)))?;
    }
    Ok(table.resumed(game, Help { hints: stored.used_hints, undo: stored.used_undo }))
}

pub(crate) fn write_settings(preferences: &Preferences, open_game: Option<Mode>) -> Vec<u8> {
    encode(&StoredSettings {
        version: VERSION,
        confirm_moves: preferences.confirm_moves,
        sound: preferences.sound,
        haptics: preferences.haptics,
        show_threats: preferences.show_threats,
        thinking_ms: Some(preferences.thinking_time.millis()),
        theme: preferences.theme.name().to_owned(),
        vs_computer: preferences.options[Mode::VsComputer].into(),
        same_screen: preferences.options[Mode::SameScreen].into(),
        open_game: open_game.map(|mode| mode.name().to_owned()),
    })
}

/// The preferences, and the mode whose game was on the screen.
pub(crate) fn read_settings(bytes: &[u8]) -> Result<(Preferences, Option<Mode>), Damage> {
    let stored: StoredSettings = decode(bytes)?;
    let options: [Options; 2] = [stored.vs_computer.try_into()?, stored.same_screen.try_into()?];
    if options.map(Options::mode) != Mode::ALL {
        return Err(Damage::Garbled);
    }
    let theme = Theme::ALL.into_iter().find(|theme| theme.name() == stored.theme);
    let mode = |name| Mode::ALL.into_iter().find(|mode| mode.name() == name).ok_or(value(name));
    let time = stored.thinking_ms.map(|ms| ThinkingTime::from_millis(ms).ok_or(value(ms)));
    let preferences = Preferences {
        confirm_moves: stored.confirm_moves,
        sound: stored.sound,
        haptics: stored.haptics,
        show_threats: stored.show_threats,
        thinking_time: time.transpose()?.unwrap_or_default(),
        theme: theme.ok_or(value(&stored.theme))?,
        options: ByMode(options),
    };
    Ok((preferences, stored.open_game.as_deref().map(mode).transpose()?))
}

impl From<Options> for StoredOptions {
    fn from(options: Options) -> Self {
        Self {
            size: options.settings.size().lines().into(),
            rule: options.settings.rule().name().to_owned(),
            opening: options.settings.opening().name().to_owned(),
            level: options.level().map(|level| level.name().to_owned()),
            starter: options.starter.number(),
        }
    }
}

impl TryFrom<StoredOptions> for Options {
    type Error = Damage;

    fn try_from(stored: StoredOptions) -> Result<Self, Damage> {
        Ok(Self {
            settings: position::read_game_settings(stored.size, &stored.rule, &stored.opening)?,
            opponent: match stored.level {
                Some(name) => Opponent::Computer(Level::from_name(&name).ok_or(value(&name))?),
                None => Opponent::Friend,
            },
            starter: side(stored.starter)?,
        })
    }
}

fn side(number: u8) -> Result<Side, Damage> {
    Side::ALL.into_iter().find(|side| side.number() == number).ok_or(value(number))
}

pub(super) fn value(unexpected: impl ToString) -> Damage {
    Damage::Value(unexpected.to_string())
}

pub(crate) fn encode(stored: &impl Serialize) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(stored).expect("plain data always serialises");
    bytes.push(b'\n');
    bytes
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Damage> {
    if bytes.len() > MAX_BYTES {
        return Err(Damage::TooLarge);
    }
    match serde_json::from_slice::<Header>(bytes).map_err(|_| Damage::Garbled)?.version {
        VERSION => serde_json::from_slice(bytes).map_err(|_| Damage::Garbled),
        0 => Err(value(0)),
        _ => Err(Damage::Newer),
    }
}
