//! The board, the status and the other parts of a page that features share.

mod announcements;
pub(crate) mod fouls;
mod input;
mod moves;
mod names;
mod options;
mod point;
mod reason;
mod seats;
mod sketch;
mod status;
pub(crate) mod threats;
mod view;

pub(crate) use self::announcements::{announce, tell_marked, tell_numbered};
pub(crate) use self::input::{TYPING, choice_buttons, place_button, tap};
pub(crate) use self::moves::proof;
pub(crate) use self::names::{name_entry, name_form, typed_name};
pub(crate) use self::options::{options_page, rung_values, size_and_rule, stepper};
pub(crate) use self::reason::Reason;
pub(crate) use self::seats::{clock_face, phase, saved_game, score_at_stake, seats};
pub(crate) use self::view::{Label, Overlay, followed_by};
