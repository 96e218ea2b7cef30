//! The Settings page, the About page and the licence notices.

mod about;
mod update;
mod view;

pub(crate) use self::about::{about_view, notice_view};
pub(crate) use self::update::update;
pub(crate) use self::view::view;
