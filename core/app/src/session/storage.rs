//! Loading at launch, and saving whatever an event changed.

use super::{App, Page};
use crate::options::Mode;
use crate::saves::{self, Damage, Slot};
use crate::study::{Browser, Origin, Study};

impl App {
    pub(super) fn start_loading(&mut self) {
        self.effects.extend(Slot::ALL.into_iter().filter_map(|slot| self.store.read(slot)));
    }

    pub(super) fn loaded(&mut self, key: &str, bytes: Option<Vec<u8>>, now_ms: u64) {
        let Some(slot) = Slot::from_key(key).filter(|&slot| self.store.is_reading(slot)) else {
            return;
        };
        match bytes.as_deref().map_or(Ok(()), |bytes| self.restore(slot, bytes)) {
            Ok(()) => self.store.open(slot, bytes.unwrap_or_default()),
            Err(damage) => self.effects.push(self.store.set_aside(slot, damage, now_ms)),
        }
        self.leave_missing_game();
    }

    pub(super) fn stored(&mut self, key: &str, result: Result<(), String>) {
        let Some(slot) = Slot::from_key(key) else { return };
        self.prompts.extend(match result {
            Ok(()) => self.store.succeeded(slot),
            Err(cause) => self.store.failed(slot, cause),
        });
        self.leave_missing_game();
    }

    fn restore(&mut self, slot: Slot, bytes: &[u8]) -> Result<(), Damage> {
        match slot {
            Slot::Settings => {
                let (preferences, open_game) = saves::read_settings(bytes)?;
                self.preferences = preferences;
                self.page = open_game.map_or(Page::Home, Page::Game);
            }
            Slot::Library => self.library.index = saves::read_index(bytes)?,
            Slot::Progress => self.progress = saves::read_progress(bytes)?,
            Slot::Game(Mode::Online) => {
                (self.visit, self.departures) = saves::read_visits(bytes, self.now.ms)?;
            }
            Slot::Game(mode) => {
                let table = saves::read_table(bytes)?;
                if table.mode() != mode {
                    return Err(Damage::Garbled);
                }
                self.tables[mode] = Some(table);
            }
        }
        Ok(())
    }

    /// The settings may name an open game whose own file did not load.
    fn leave_missing_game(&mut self) {
        if let Page::Game(mode) = self.page
            && self.store.is_loaded()
            && !self.has_game(mode)
        {
            self.page = Page::Home;
        }
    }

    /// Writes each slot whose bytes have changed, so no transition can forget to save.
    pub(super) fn save(&mut self) {
        if !self.store.is_loaded() {
            return;
        }
        let open_game = match self.page {
            Page::Home | Page::Puzzles | Page::Guide | Page::Library | Page::Import => None,
            Page::Study | Page::Share => match &self.study {
                Some(Study::Review(Browser { origin: Origin::Table(mode), .. })) => Some(*mode),
                _ => None,
            },
            Page::Game(mode) => Some(mode),
            Page::Options(_, from) | Page::Settings(from) | Page::About(from, _) => from,
        };
        for slot in Slot::ALL {
            let bytes = match slot {
                Slot::Settings => Some(saves::write_settings(&self.preferences, open_game)),
                Slot::Library => Some(saves::write_index(&self.library.index)),
                Slot::Progress => Some(saves::write_progress(&self.progress)),
                Slot::Game(Mode::Online) => {
                    Some(saves::write_visits(self.visit.as_ref(), &self.departures))
                }
                Slot::Game(mode) => self.tables[mode].as_ref().map(saves::write_table),
            };
            match bytes.map_or(Ok(None), |bytes| self.store.write(slot, bytes)) {
                Ok(write) => self.effects.extend(write),
                Err(alert) => self.prompts.push_back(alert),
            }
        }
    }
}
