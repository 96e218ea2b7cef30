//! The settings, and the pages that tell of the app.

mod about;
mod update;
mod view;

pub(crate) use self::about::{about_view, notice_view};
pub(crate) use self::update::update;
pub(crate) use self::view::view;
