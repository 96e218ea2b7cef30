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

    /// Two ratings can't be added up, so the one that rests on more games stays.
    fn merge(&mut self, _: &str, bytes: &[u8], _: &mut Context) -> Result<(), Damage> {
        let other = stored::read(bytes)?;
        if other.rating.results > self.rating.results {
            *self = other;
        }
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        self.has_rating().then(|| stored::write(self))
    }
}
