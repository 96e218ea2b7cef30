//! The finished games: keeping them, browsing them, and taking records in.

mod commands;
pub(crate) mod faults;
mod files;
mod import;
mod index;
mod stored;
mod view;

pub(crate) use self::commands::{Library, LibraryCommand};
use self::import::Arrival;
use crate::api::{Event, MenuEntry, Screen};
use crate::game::{ArchiveState, LibraryGame, Now, Series};
use crate::ladder::Ladder;
use crate::runtime::{Context, Feature, Request, Ui};
use crate::saves::Damage;
use crate::texts::{Text, joined, text};

impl Library {
    /// Takes a finished game one step on its way here, and returns how far it has come.
    pub(crate) fn archive(
        &mut self,
        series: &Series,
        so_far: ArchiveState,
        now: Now,
    ) -> ArchiveState {
        match so_far {
            ArchiveState::Done => so_far,
            _ => self.files.archive(so_far, LibraryGame::played(series, now)),
        }
    }

    fn answered(&mut self, key: &str, answer: Result<Option<Vec<u8>>, String>, cx: &mut Context) {
        if self.files.awaits(key)
            && let Some(cause) = self.files.answered(answer)
        {
            cx.dialogs.alert(text("alert-unsaved").with("slot", "library").cause(&cause));
        }
    }
}

impl Feature for Library {
    fn view(&self, ui: &Ui) -> Screen {
        match &self.import {
            Some(import) => Screen::Options { options: view::import(import, ui) },
            None => Screen::Menu { menu: view::list(&self.files, ui) },
        }
    }

    fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
        let games = text("games-kept").with("games", self.files.index.games);
        let facts =
            [Some(games), ui.get::<Ladder>().summary().filter(|_| self.files.index.games > 0)];
        let about = joined("two-facts", facts.iter().flatten().map(Text::say));
        Some(MenuEntry { about, ..MenuEntry::new(ui.button("library", LibraryCommand::Open)) })
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        self.import.is_some().then(|| self.show_list(cx)).is_some()
    }

    fn files(&self) -> &'static [&'static str] {
        &["library"]
    }

    fn load(&mut self, _: &str, bytes: &[u8], _: &mut Context) -> Result<(), Damage> {
        self.files.index = stored::read_index(bytes)?;
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        Some(stored::write_index(&self.files.index))
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        match event {
            Event::Loaded { key, bytes } => self.answered(key, Ok(bytes.clone()), cx),
            Event::Stored { key } => {
                cx.should_save |= self.files.awaits(key);
                self.answered(key, Ok(None), cx);
            }
            Event::StorageFailed { key, cause } => self.answered(key, Err(cause.clone()), cx),
            Event::Record { bytes } => self.arrival = Some(Arrival::read(bytes)),
            Event::RecordFailed { cause } => {
                self.arrival = Some(Arrival::unreadable(text("record-unreachable").cause(cause)));
            }
            Event::Press { .. }
            | Event::Tap { .. }
            | Event::Entered { .. }
            | Event::Scrub { .. } => {
                self.files.try_again();
            }
            _ => {}
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        match self.arrival.take() {
            Some(Arrival::Record(import)) => {
                cx.dialogs.leave_page();
                self.import = Some(*import);
                cx.open::<Self>();
            }
            Some(Arrival::Invitation(invitation)) => {
                cx.dialogs.leave_page();
                cx.requests.push(Request::Invitation(invitation));
            }
            Some(Arrival::Refused(alert)) => cx.dialogs.alert(alert),
            None => {}
        }
        cx.effects.extend(self.files.next_effect().filter(|_| cx.store.is_in_use()));
    }
}
