//! The games on this device: the last one against the computer, and the last on the same screen.

mod game;
mod stored;

use std::collections::BTreeMap;

pub(crate) use self::game::LocalGame;
use crate::game::{ArchiveState, Mode, Now};
use crate::saves::Damage;
use crate::stores::library::Library;

#[derive(Clone, Debug, Default)]
pub(crate) struct LocalGames {
    by_mode: BTreeMap<Mode, LocalGame>,
}

impl LocalGames {
    pub(crate) fn get(&self, mode: Mode) -> Option<&LocalGame> {
        self.by_mode.get(&mode)
    }

    pub(crate) fn get_mut(&mut self, mode: Mode) -> Option<&mut LocalGame> {
        self.by_mode.get_mut(&mode)
    }

    /// Stores `game`, replacing the previous game of the same mode.
    pub(crate) fn insert(&mut self, game: LocalGame) {
        self.by_mode.insert(game.series.options.mode(), game);
    }

    /// Whether there is an unfinished game in which no help, such as a hint or an undo, has been
    /// used.
    pub(crate) fn has_unassisted_game(&self) -> bool {
        self.by_mode.values().any(LocalGame::is_unassisted)
    }

    pub(crate) fn mark_assisted(&mut self) {
        for game in self.by_mode.values_mut() {
            if game.is_unassisted() {
                game.series.help.hints = true;
            }
        }
    }

    /// Hands the library each finished game that it does not have yet.
    pub(crate) fn archive_finished(&mut self, library: &mut Library, now: Now) {
        for game in self.by_mode.values_mut() {
            if game.series.game.outcome().is_some() && game.archive != ArchiveState::Done {
                game.archive = library.archive(game.library_game(now), game.archive);
            }
        }
    }

    pub(crate) fn contents(&self, mode: Mode) -> Option<Vec<u8>> {
        self.get(mode).map(stored::write)
    }

    pub(crate) fn load(&mut self, mode: Mode, bytes: &[u8]) -> Result<(), Damage> {
        self.insert(read(mode, bytes)?);
        Ok(())
    }

    /// Merges a game from a backup. It replaces this device's game, unless that is a later state of
    /// it or a different game that is under way. In the second case, the backup's game goes to the
    /// library if it is unfinished.
    pub(crate) fn merge(
        &mut self,
        mode: Mode,
        bytes: &[u8],
        library: &mut Library,
        now: Now,
    ) -> Result<(), Damage> {
        let theirs = read(mode, bytes)?;
        let ours = self.get(mode);
        let game = theirs.library_game(now);
        let is_unfinished = theirs.series.is_unfinished();
        let has_ended_since = is_unfinished && library.has_sequel(&game);
        if has_ended_since || ours.is_some_and(|ours| ours.follows(&theirs)) {
            return Ok(());
        }
        if ours.is_none_or(|ours| !ours.series.is_under_way() || theirs.follows(ours)) {
            self.insert(theirs);
        } else if is_unfinished {
            library.keep(game);
        }
        Ok(())
    }
}

fn read(mode: Mode, bytes: &[u8]) -> Result<LocalGame, Damage> {
    let game = stored::read(bytes)?;
    if game.series.options.mode() != mode {
        return Err(Damage::Garbled);
    }
    Ok(game)
}
