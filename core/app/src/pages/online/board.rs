//! The board of the online game that is open.

use gomoku_online::RoomAction;
use gomoku_rules::{Action, Game};

use crate::api::Haptic;
use crate::runtime::{Context, Handled};
use crate::stores::online::{OnlineGame, OnlineGames};
use crate::texts::{Refusal, text};

pub(crate) fn shown_game(online: &OnlineGames, cx: &Context) -> Option<Game> {
    let game = online.open_game()?;
    if game.lobby().is_some() {
        return None;
    }
    Some(game.series(cx.now.ms)?.game)
}

pub(crate) fn playable_game(online: &OnlineGames) -> Result<Game, Refusal> {
    playable(online.open_game().ok_or(text("refused-unavailable"))?)
}

pub(super) fn playable(game: &OnlineGame) -> Result<Game, Refusal> {
    let (Some(seen), Some(expected)) = (game.at_board(0), game.client.expected_game()) else {
        return Err(text("refused-unavailable"));
    };
    let you = seen.you.ok_or(text("refused-watching"))?;
    if game.is_giving_up() {
        Err(text("refused-unavailable"))
    } else if expected.to_act() == Some(you.other()) {
        Err(text("refused-opponents-turn"))
    } else {
        Ok(expected)
    }
}

/// Queues the user's move for the server. A stone that would end the game makes no sound yet,
/// because it is not shown as played until the server confirms it.
pub(crate) fn play(action: Action, online: &mut OnlineGames, cx: &mut Context) -> Handled {
    let game = online.open_game_mut().ok_or(text("refused-unavailable"))?;
    game.client.act(RoomAction::Move(action));
    if matches!(action, Action::Place(_)) && game.last_stone_in_flight().is_none() {
        cx.click();
        cx.vibrate(Haptic::Stone);
    }
    Ok(())
}

pub(crate) fn keeps_screen_awake(online: &OnlineGames) -> bool {
    online.open_game().is_some_and(OnlineGame::is_waiting_by_the_clock)
}
