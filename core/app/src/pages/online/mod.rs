//! Online play: one game, the list of them all, and the options of an invitation.

mod board;
mod board_view;
mod list;
mod lobby;
mod state;
mod status;
mod update;
mod view;

pub(crate) use self::board::{keeps_screen_awake, play, playable_game, shown_game};
pub(crate) use self::list::list_view;
pub(crate) use self::state::OnlinePage;
pub(crate) use self::view::game_view;
