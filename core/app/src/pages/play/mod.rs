//! A game against the computer or on the same screen, and the options of a new one.

mod clock;
mod controls;
mod hint;
mod moves;
mod state;
mod thinking_time;
mod update;
mod view;

pub(crate) use self::state::PlayPage;
