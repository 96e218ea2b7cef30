//! The stored form of a game's options and moves, which several files hold.

use gomoku_engine::{Level, Rung};
use gomoku_online::Name;
use gomoku_rules::{Action, Game, Settings, TimeControl};
use serde::{Deserialize, Serialize};

use super::options::{Opponent, Options, RungChoice, Side};
use super::series::Help;
use crate::saves::{self, Damage, StoredSetUp};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredOptions {
    size: u32,
    rule: String,
    opening: String,
    level: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    online: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    matched: bool,
    starter: u8,
    /// The time control: minutes for each player, and the increment in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<[u8; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<[Option<String>; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    days: Option<u8>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    face_to_face: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredPlay {
    pub(crate) options: StoredOptions,
    pub(crate) moves: String,
    pub(crate) resigned: Option<u8>,
    pub(crate) out_of_time: Option<u8>,
    pub(crate) draw_agreed: bool,
    pub(crate) used_hints: bool,
    pub(crate) used_undo: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) from_position: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) set_up: Option<StoredSetUp>,
}

impl StoredPlay {
    pub(crate) fn new(options: Options, game: &Game, help: Help) -> Self {
        let mut stored = Self {
            options: options.into(),
            moves: game.move_text(),
            resigned: None,
            out_of_time: None,
            draw_agreed: false,
            used_hints: help.hints,
            used_undo: help.undo,
            from_position: help.from_position,
            set_up: StoredSetUp::of(game),
        };
        match game.history().last().map(|&(_, action)| action) {
            Some(Action::Resign(player)) => stored.resigned = Some(options.side(player).number()),
            Some(Action::RunOut(player)) => {
                stored.out_of_time = Some(options.side(player).number());
            }
            Some(Action::AgreeDraw) => stored.draw_agreed = true,
            _ => {}
        }
        stored
    }

    pub(crate) fn replay(self) -> Result<(Options, Game, Help), Damage> {
        let options = Options::try_from(self.options)?;
        let mut game = saves::read_moves(options.settings, self.set_up, &self.moves)?;
        if let Some(number) = self.resigned {
            saves::play(&mut game, Action::Resign(options.player(side(number)?)))?;
        }
        if let Some(number) = self.out_of_time {
            saves::play(&mut game, Action::RunOut(options.player(side(number)?)))?;
        }
        if self.draw_agreed {
            saves::play(&mut game, Action::AgreeDraw)?;
        }
        let help = Help {
            hints: self.used_hints,
            undo: self.used_undo,
            from_position: self.from_position,
        };
        Ok((options, game, help))
    }
}

impl From<Options> for StoredOptions {
    fn from(options: Options) -> Self {
        let (size, rule, opening) = options.settings.names();
        Self {
            size,
            rule,
            opening,
            level: options.rung().map(|rung| match rung.level() {
                Some(level) if options.rung_choice == RungChoice::Level => level.name().into(),
                _ => write_rung(rung),
            }),
            matched: options.is_matched(),
            online: options.opponent == Opponent::Online,
            starter: options.starter.number(),
            clock: options.clock.map(|control| [control.minutes, control.increment_seconds]),
            names: (options.names != [None; 2]).then(|| options.names.map(write_name)),
            days: options.days,
            face_to_face: options.is_face_to_face,
        }
    }
}

impl TryFrom<StoredOptions> for Options {
    type Error = Damage;

    fn try_from(stored: StoredOptions) -> Result<Self, Damage> {
        let [one, two] = stored.names.unwrap_or_default().map(read_name);
        let mut options = Self {
            names: [one?, two?],
            days: stored.days,
            is_face_to_face: stored.face_to_face,
            settings: Settings::from_names(stored.size, &stored.rule, &stored.opening)?,
            starter: side(stored.starter)?,
            clock: match stored.clock {
                Some([0, _]) => return Err(Damage::value(0)),
                Some([minutes, increment_seconds]) => {
                    Some(TimeControl { minutes, increment_seconds })
                }
                None => None,
            },
            ..Self::new(if stored.online { Opponent::Online } else { Opponent::Friend })
        };
        if let Some(name) = &stored.level {
            options = match (Level::from_name(name), read_rung(name)) {
                (Some(level), _) => options.against(level.into(), RungChoice::Level),
                (_, Some(rung)) if stored.matched => options.against(rung, RungChoice::Matched),
                (_, Some(rung)) => options.against(rung, RungChoice::Number),
                (None, None) => return Err(Damage::value(name)),
            };
        }
        if stored.matched != options.is_matched() {
            return Err(Damage::Garbled);
        }
        Ok(options)
    }
}

pub(crate) fn write_name(name: Option<Name>) -> Option<String> {
    name.map(|name| name.to_string())
}

pub(crate) fn read_name(name: Option<String>) -> Result<Option<Name>, Damage> {
    let name = name.unwrap_or_default();
    Name::stored(&name).map_err(|_| Damage::value(name))
}

pub(crate) fn write_rung(rung: Rung) -> String {
    format!("rung-{}", rung.number())
}

fn read_rung(name: &str) -> Option<Rung> {
    Rung::new(name.strip_prefix("rung-")?.parse().ok()?)
}

fn side(number: u8) -> Result<Side, Damage> {
    Side::ALL.into_iter().find(|side| side.number() == number).ok_or(Damage::value(number))
}
