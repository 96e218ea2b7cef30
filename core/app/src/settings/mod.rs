//! The user's settings, and the pages that tell of the app.

mod about;
mod commands;
mod state;
mod stored;
mod view;

pub(crate) use self::commands::{SettingsCommand, first_server_form, read_server, server_for};
use self::state::Page;
pub(crate) use self::state::Preferences;
use crate::api::{Event, Screen};
use crate::runtime::{Context, Feature, Ui};
use crate::saves::Damage;

impl Feature for Preferences {
    fn view(&self, ui: &Ui) -> Screen {
        match self.page {
            Page::Settings => Screen::Settings { settings: view::page(self, ui) },
            Page::About => Screen::Menu { menu: about::overview(ui) },
            Page::Notice(index) => Screen::Menu { menu: about::notice(index) },
        }
    }

    fn back(&mut self, _: &mut Context) -> bool {
        let above = if let Page::Notice(_) = self.page { Page::About } else { Page::Settings };
        std::mem::replace(&mut self.page, above) != Page::Settings
    }

    fn files(&self) -> &'static [&'static str] {
        &["settings"]
    }

    fn load(&mut self, _: &str, bytes: &[u8], _: &mut Context) -> Result<(), Damage> {
        *self = stored::read(bytes, self)?;
        Ok(())
    }

    fn merge(&mut self, file: &'static str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        self.load(file, bytes, cx)?;
        self.take_last_game();
        Ok(())
    }

    fn save(&self, _: &str, cx: &Context) -> Option<Vec<u8>> {
        Some(stored::write(self, cx.game_key()))
    }

    fn observe(&mut self, event: &Event, _: &mut Context) {
        if let Event::Launch { server, .. } = event {
            self.built_in_server = server.as_ref().filter(|it| !it.is_empty()).map(|it| it.parse());
        }
    }
}
