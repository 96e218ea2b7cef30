//! The parts of a screen that several pages share: the board, the status, rows and forms.

mod announcements;
mod board_rows;
mod daily_puzzle;
pub(crate) mod fouls;
mod game_rows;
mod input;
mod moves;
mod names;
mod online_rows;
mod options;
mod point;
mod reason;
mod seats;
mod server_form;
mod status;
mod view;

pub(crate) use self::announcements::{announce, tell_marked, tell_numbered};
pub(crate) use self::board_rows::board_rows;
pub(crate) use self::daily_puzzle::daily_puzzle_row;
pub(crate) use self::game_rows::{game_button_id, game_result, game_rows};
pub(crate) use self::input::{MOVE_FORM, choice_buttons, move_buttons, move_form};
pub(crate) use self::moves::proof;
pub(crate) use self::names::{name_entry, name_form, typed_name};
pub(crate) use self::online_rows::{
    listed_online_games, online_card, online_news, online_row, time_left,
};
pub(crate) use self::options::{options_page, rung_values, size_and_rule, stepper};
pub(crate) use self::reason::reason_text;
pub(crate) use self::seats::{phase, saved_game, score_at_stake, seats};
pub(crate) use self::server_form::{first_server_form, read_server};
pub(crate) use self::view::{Label, Overlay};
