//! The user's rating, and the rung of the ladder that suits it.

mod rating;
mod state;
mod stored;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use self::rating::{Rating, StoredRating};
pub(crate) use self::state::{Depth, Ladder};
use crate::api::Screen;
use crate::runtime::{Context, Feature, Ui};
use crate::saves::Damage;

impl Feature for Ladder {
    fn view(&self, _: &Ui) -> Screen {
        Screen::Menu { menu: self.page() }
    }

    fn files(&self) -> &'static [&'static str] {
        &["rating"]
    }

    fn load(&mut self, _: &str, bytes: &[u8], _: &mut Context) -> Result<(), Damage> {
        *self = stored::read(bytes)?;
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        (self.rating.results > 0).then(|| stored::write(self))
    }
}
