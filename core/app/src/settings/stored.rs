//! `settings.json`.

use serde::{Deserialize, Serialize};

use super::state::{DEFAULT_DAYS, Preferences, THINKING_MS};
use crate::api::Theme;
use crate::game::{Mode, Opponent, Options, StoredOptions, read_name, write_name};
use crate::saves::{Damage, decode, encode};

const VERSION: u64 = 3;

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
    online: Option<StoredOptions>,
    server: Option<String>,
    open_game: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

pub(super) fn write(preferences: &Preferences, open_game: Option<&str>) -> Vec<u8> {
    let [vs_computer, same_screen, online] = preferences.options.map(StoredOptions::from);
    encode(&StoredSettings {
        version: VERSION,
        name: write_name(preferences.name),
        confirm_moves: preferences.confirm_moves,
        sound: preferences.sound,
        haptics: preferences.haptics,
        show_threats: preferences.show_threats,
        thinking_ms: Some(preferences.thinking_ms),
        theme: preferences.theme.name().to_owned(),
        vs_computer,
        same_screen,
        online: Some(online),
        server: preferences.server.as_ref().map(ToString::to_string),
        open_game: open_game.map(String::from),
    })
}

pub(super) fn read(bytes: &[u8], before: &Preferences) -> Result<Preferences, Damage> {
    let stored: StoredSettings = decode(bytes, VERSION)?;
    let mut online = stored.online.map_or(Ok(Options::new(Opponent::Online)), Options::try_from)?;
    // Before version 3, an hour a move was stored for everyone who had chosen nothing.
    if stored.version < 3 && online.clock.is_none() && online.days.is_none() {
        online.days = Some(DEFAULT_DAYS);
    }
    let options = [stored.vs_computer.try_into()?, stored.same_screen.try_into()?, online];
    if options.map(Options::mode) != Mode::ALL {
        return Err(Damage::Garbled);
    }
    let theme = Theme::ALL.into_iter().find(|theme| theme.name() == stored.theme);
    let time = |ms| THINKING_MS.contains(&ms).then_some(ms).ok_or(Damage::value(ms));
    Ok(Preferences {
        confirm_moves: stored.confirm_moves,
        sound: stored.sound,
        haptics: stored.haptics,
        show_threats: stored.show_threats,
        thinking_ms: time(stored.thinking_ms.unwrap_or(before.thinking_ms))?,
        theme: theme.ok_or(Damage::value(&stored.theme))?,
        server: stored.server.map(|it| it.parse().map_err(|_| Damage::value(&it))).transpose()?,
        options,
        name: read_name(stored.name)?,
        last_game: stored.open_game,
        ..before.clone()
    })
}
