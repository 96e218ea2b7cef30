//! The format of `settings.json`.

use serde::{Deserialize, Serialize};

use super::state::{DEFAULT_DAYS, THINKING_MS, UserSettings};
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

impl UserSettings {
    pub(crate) fn contents(&self) -> Vec<u8> {
        let [vs_computer, same_screen, online] = self.options.map(StoredOptions::from);
        encode(&StoredSettings {
            version: VERSION,
            name: write_name(self.name),
            confirm_moves: self.confirm_moves,
            sound: self.sound,
            haptics: self.haptics,
            show_threats: self.show_threats,
            thinking_ms: Some(self.thinking_ms),
            theme: self.theme.name().to_owned(),
            vs_computer,
            same_screen,
            online: Some(online),
            server: self.chosen_server.as_ref().map(ToString::to_string),
            open_game: self.open_game.map(|mode| mode.name().to_owned()),
        })
    }

    pub(crate) fn load(&mut self, bytes: &[u8]) -> Result<(), Damage> {
        *self = read(bytes, self)?;
        Ok(())
    }

    /// Loads a backup's settings, but does not reopen the game that was open when the backup was
    /// made.
    pub(crate) fn merge(&mut self, bytes: &[u8]) -> Result<(), Damage> {
        self.load(bytes)?;
        self.game_to_reopen = None;
        Ok(())
    }
}

/// Parses `settings.json`. Settings that the file does not contain are copied from `before`.
fn read(bytes: &[u8], before: &UserSettings) -> Result<UserSettings, Damage> {
    let stored: StoredSettings = decode(bytes, VERSION)?;
    let mut online = stored.online.map_or(Ok(Options::new(Opponent::Online)), Options::try_from)?;
    // Before version 3, no clock and no days (an hour a move) was the default rather than the
    // user's choice, so replace it with the current default.
    if stored.version < 3 && online.clock.is_none() && online.days.is_none() {
        online.days = Some(DEFAULT_DAYS);
    }
    let options = [stored.vs_computer.try_into()?, stored.same_screen.try_into()?, online];
    if options.map(Options::mode) != Mode::ALL {
        return Err(Damage::Garbled);
    }
    let theme = Theme::ALL.into_iter().find(|theme| theme.name() == stored.theme);
    let thinking_ms = stored.thinking_ms.unwrap_or(before.thinking_ms);
    if !THINKING_MS.contains(&thinking_ms) {
        return Err(Damage::value(thinking_ms));
    }
    let chosen_server = match &stored.server {
        Some(address) => Some(address.parse().map_err(|_| Damage::value(address))?),
        None => None,
    };
    let was_open = |mode: &Mode| stored.open_game.as_deref() == Some(mode.name());
    Ok(UserSettings {
        confirm_moves: stored.confirm_moves,
        sound: stored.sound,
        haptics: stored.haptics,
        show_threats: stored.show_threats,
        thinking_ms,
        theme: theme.ok_or(Damage::value(&stored.theme))?,
        chosen_server,
        options,
        name: read_name(stored.name)?,
        game_to_reopen: Mode::ALL.into_iter().find(was_open),
        ..before.clone()
    })
}
