//! The stored form of a game's options and moves, which several files hold.

use gomoku_engine::{Level, Rung};
use gomoku_online::Name;
use gomoku_rules::{Action, Game, Settings, TimeControl, WinRule};
use serde::{Deserialize, Serialize};

use super::options::{Opponent, Options, Side};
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
    /// Minutes, and seconds a turn.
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
        let last = game.history().last().map(|&(_, action)| action);
        let number = |player| Some(options.side(player).number());
        Self {
            options: options.into(),
            moves: game.move_text(),
            resigned: if let Some(Action::Resign(player)) = last { number(player) } else { None },
            out_of_time: if let Some(Action::RunOut(player)) = last {
                number(player)
            } else {
                None
            },
            draw_agreed: last == Some(Action::AgreeDraw),
            used_hints: help.hints,
            used_undo: help.undo,
            from_position: help.from_position,
            set_up: StoredSetUp::of(game),
        }
    }

    /// The oldest version of a file that can hold it.
    pub(crate) fn version(&self) -> u64 {
        if self.from_position { 2 } else { self.options.version() }
    }

    pub(crate) fn replay(self) -> Result<(Options, Game, Help), Damage> {
        let options = Options::try_from(self.options)?;
        let mut game = saves::read_moves(options.settings, self.set_up, &self.moves)?;
        let player = |number: Option<u8>| {
            number.map(|it| side(it).map(|side| options.player(side))).transpose()
        };
        let endings = [
            player(self.resigned)?.map(Action::Resign),
            player(self.out_of_time)?.map(Action::RunOut),
            self.draw_agreed.then_some(Action::AgreeDraw),
        ];
        endings.into_iter().flatten().try_for_each(|ending| saves::play(&mut game, ending))?;
        Ok((
            options,
            game,
            Help {
                hints: self.used_hints,
                undo: self.used_undo,
                from_position: self.from_position,
            },
        ))
    }
}

impl StoredOptions {
    /// The oldest version of a file that can hold them.
    pub(crate) fn version(&self) -> u64 {
        let is_for_friends = self.names.is_some() || self.days.is_some() || self.face_to_face;
        if is_for_friends || self.has_rung() || self.rule == WinRule::Renju.name() { 2 } else { 1 }
    }

    fn has_rung(&self) -> bool {
        self.level.as_deref().and_then(read_rung).is_some()
    }
}

impl From<Options> for StoredOptions {
    fn from(options: Options) -> Self {
        let (size, rule, opening) = options.settings.names();
        Self {
            size,
            rule,
            opening,
            level: match options.opponent {
                Opponent::Computer(level) => Some(level.name().into()),
                Opponent::Rung(rung) => Some(write_rung(rung)),
                Opponent::Friend | Opponent::Online => None,
            },
            matched: options.is_matched,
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
        if stored.matched && !stored.has_rung() {
            return Err(Damage::Garbled);
        }
        let [one, two] = stored.names.unwrap_or_default().map(read_name);
        Ok(Self {
            names: [one?, two?],
            days: stored.days,
            is_face_to_face: stored.face_to_face,
            is_matched: stored.matched,
            settings: Settings::from_names(stored.size, &stored.rule, &stored.opening)?,
            opponent: match stored.level {
                Some(name) => {
                    let level = Level::from_name(&name).map(Opponent::Computer);
                    level.or(read_rung(&name).map(Opponent::Rung)).ok_or(Damage::value(&name))?
                }
                None if stored.online => Opponent::Online,
                None => Opponent::Friend,
            },
            starter: side(stored.starter)?,
            clock: match stored.clock {
                Some([0, _]) => return Err(Damage::value(0)),
                clock => clock
                    .map(|[minutes, increment_seconds]| TimeControl { minutes, increment_seconds }),
            },
        })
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

pub(crate) fn read_rung(name: &str) -> Option<Rung> {
    Rung::new(name.strip_prefix("rung-")?.parse().ok()?)
}

fn side(number: u8) -> Result<Side, Damage> {
    Side::ALL.into_iter().find(|side| side.number() == number).ok_or(Damage::value(number))
}
