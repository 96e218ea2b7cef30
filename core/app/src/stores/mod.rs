//! The app's saved data. Each store holds one kind of data, and defines its stored format.
//!
//! A store has no user interface, and outlives every page.

pub(crate) mod backup;
pub(crate) mod boards;
pub(crate) mod ladder;
pub(crate) mod library;
pub(crate) mod local_games;
pub(crate) mod migration;
pub(crate) mod online;
pub(crate) mod progress;
pub(crate) mod settings;

use self::boards::Boards;
use self::ladder::Ladder;
use self::library::Library;
use self::local_games::LocalGames;
use self::migration::Migration;
use self::online::OnlineGames;
use self::progress::{Progress, Training};
use self::settings::UserSettings;
use crate::game::{Mode, Now};
use crate::runtime::Context;
use crate::saves::{Damage, SmallFile};

#[derive(Clone, Debug, Default)]
pub(crate) struct Stores {
    pub(crate) settings: UserSettings,
    pub(crate) local_games: LocalGames,
    pub(crate) online: OnlineGames,
    pub(crate) ladder: Ladder,
    pub(crate) progress: Progress,
    pub(crate) training: Training,
    pub(crate) library: Library,
    pub(crate) boards: Boards,
    pub(crate) migration: Migration,
}

impl Stores {
    /// Loads a file that the shell read at launch. A file that can't be parsed is renamed, so that
    /// it is not overwritten.
    pub(crate) fn load(&mut self, key: &str, bytes: Option<Vec<u8>>, cx: &mut Context) {
        let Some(file) = cx.files.awaited(key) else { return };
        let Some(bytes) = bytes else {
            cx.files.open(file, Vec::new());
            return;
        };
        match self.read(file, &bytes, cx) {
            Ok(()) => cx.files.open(file, bytes),
            Err(damage) => cx.effects.push(cx.files.set_aside(file, damage, cx.now.ms)),
        }
    }

    fn read(&mut self, file: SmallFile, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        match file {
            SmallFile::VsComputer => self.local_games.load(Mode::VsComputer, bytes)?,
            SmallFile::SameScreen => self.local_games.load(Mode::SameScreen, bytes)?,
            SmallFile::Online => self.online.load(bytes, cx)?,
            SmallFile::Progress => self.progress = Progress::read(bytes)?,
            SmallFile::Training => self.training = Training::read(bytes)?,
            SmallFile::Analysis => self.boards.bookmark.load(bytes)?,
            SmallFile::Library => self.library.load(bytes, cx)?,
            SmallFile::Rating => self.ladder = Ladder::read(bytes)?,
            SmallFile::Settings => self.settings.load(bytes)?,
        }
        Ok(())
    }

    /// Merges a small file from a backup into its store. Merging the same file again changes
    /// nothing.
    pub(crate) fn merge(&mut self, file: SmallFile, bytes: &[u8], now: Now) -> Result<(), Damage> {
        let library = &mut self.library;
        match file {
            SmallFile::VsComputer => {
                self.local_games.merge(Mode::VsComputer, bytes, library, now)?;
            }
            SmallFile::SameScreen => {
                self.local_games.merge(Mode::SameScreen, bytes, library, now)?;
            }
            SmallFile::Online => self.online.merge(bytes, now)?,
            SmallFile::Progress => self.progress.merge(Progress::read(bytes)?),
            SmallFile::Training => self.training.merge(Training::read(bytes)?),
            SmallFile::Rating => self.ladder.merge(Ladder::read(bytes)?),
            SmallFile::Settings => self.settings.merge(bytes)?,
            // These files describe only this device, so backups don't include them.
            SmallFile::Analysis | SmallFile::Library => {}
        }
        Ok(())
    }

    /// The bytes that a file should contain now, or `None` if its store has never been used.
    pub(crate) fn contents(&self, file: SmallFile) -> Option<Vec<u8>> {
        match file {
            SmallFile::VsComputer => self.local_games.contents(Mode::VsComputer),
            SmallFile::SameScreen => self.local_games.contents(Mode::SameScreen),
            SmallFile::Online => Some(self.online.contents()),
            SmallFile::Progress => Some(self.progress.contents()),
            SmallFile::Training => self.training.contents(),
            SmallFile::Analysis => self.boards.bookmark.contents(),
            SmallFile::Library => Some(self.library.contents()),
            SmallFile::Rating => self.ladder.contents(),
            SmallFile::Settings => Some(self.settings.contents()),
        }
    }

    /// Writes each file whose bytes have changed.
    pub(crate) fn save(&self, cx: &mut Context) {
        for file in SmallFile::ALL {
            let Some(bytes) = self.contents(file) else { continue };
            match cx.files.write(file, bytes) {
                Ok(write) => cx.effects.extend(write),
                Err(alert) => cx.dialogs.alert(alert),
            }
        }
    }

    /// Starts loading the indexes of games and analysis boards. Returns whether both are loaded and
    /// no migration is running, or the cause if the database can't be read.
    pub(crate) fn load_collections(&mut self) -> Result<bool, String> {
        let has_games = self.library.games.load()?;
        let has_boards = self.boards.collection.load()?;
        Ok(has_games && has_boards && !self.migration.is_running())
    }
}
