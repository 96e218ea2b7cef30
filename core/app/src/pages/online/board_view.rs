//! The screen of an online game that has a board.

use gomoku_online::{RoomAction, Snapshot, Stage};

use super::board::playable;
use super::status;
use crate::api::{BoardView, ButtonView, GameView, Phase, ScoreView};
use crate::game::{LibraryGame, Series};
use crate::messages::{Message, OnlineMessage, ReviewMessage};
use crate::page::Page;
use crate::runtime::Ui;
use crate::stores::online::OnlineGame;
use crate::texts::text;
use crate::widgets::{self, Overlay};

pub(super) fn game(game: &OnlineGame, ui: &Ui) -> Option<GameView> {
    let series = game.series(ui.now.ms)?;
    let seen = game.at(ui.now.ms)?;
    let is_seated = seen.you.is_some();
    let is_onlooker = !is_seated || game.is_giving_up();
    let phase =
        if is_onlooker && seen.stage.is_live() { Phase::Thinking } else { widgets::phase(&series) };
    let overlay = Overlay {
        pending: game.last_stone_in_flight(),
        takes_stone: phase == Phase::Acting,
        is_read_only: !is_seated,
        is_uncoached: true,
        ..Overlay::default()
    };
    let mut view = GameView {
        title: status::title(game),
        subtitle: series.options.summary(false),
        phase,
        seats: widgets::seats(&series),
        score: ScoreView::of(&series),
        status: status::board_status(game, &series, &seen, ui),
        board: BoardView::of(&series.game, overlay, ui),
        choices: Vec::new(),
        undo: None,
        hint: None,
        threats: None,
        draw: None,
        resign: None,
        settings: ui.button("settings", Message::Open(Page::Settings)),
        far: None,
    };
    add_buttons(&mut view, game, &series, &seen, ui);
    Some(view)
}

fn add_buttons(view: &mut GameView, game: &OnlineGame, series: &Series, seen: &Snapshot, ui: &Ui) {
    let moves = widgets::move_buttons(&playable(game), ui);
    let has_moves = !moves.is_empty();
    // While move buttons are shown, the buttons that answer an offer don't replace them. The user
    // may be about to press one.
    let answers = if has_moves { Vec::new() } else { answers(game, ui) };
    let is_asked = !answers.is_empty();
    view.choices = if seen.stage == Stage::Over {
        next_steps(game, series, seen, ui)
    } else if is_asked {
        answers
    } else {
        moves
    };
    if seen.you.is_none() {
        return;
    }

    // A short screen fits only two tools beside Accept and Decline, so Takeback is hidden to keep
    // Resign.
    if seen.has_takebacks() && seen.stage.is_live() && !is_asked {
        view.undo = Some(send_button("takeback", RoomAction::AskTakeback, game, ui));
    }
    view.draw = Some(if has_moves && game.allows(RoomAction::AcceptDraw) {
        ui.button("accept-draw", OnlineMessage::AskToAcceptDraw)
    } else {
        send_button("draw", RoomAction::OfferDraw, game, ui)
    });
    view.resign = Some(if seen.stage == Stage::Starting {
        ui.button("call-off", OnlineMessage::CallOff).enabled_if(game.allows(RoomAction::CallOff))
    } else {
        ui.button("resign", OnlineMessage::Resign).enabled_if(game.allows(RoomAction::Resign))
    });
}

fn send_button(id: &str, action: RoomAction, game: &OnlineGame, ui: &Ui) -> ButtonView {
    ui.button(id, OnlineMessage::Send(action)).enabled_if(game.allows(action))
}

/// A button that declines an offer. Every kind of offer uses the same label.
fn decline_button(id: &str, action: RoomAction, ui: &Ui) -> ButtonView {
    ui.labelled(id, text("decline-draw"), OnlineMessage::Send(action))
}

/// The Decline and Accept buttons, if the opponent has asked for a takeback or offered a draw.
fn answers(game: &OnlineGame, ui: &Ui) -> Vec<ButtonView> {
    if game.allows(RoomAction::GrantTakeback) {
        vec![
            decline_button("decline-takeback", RoomAction::DeclineTakeback, ui),
            send_button("grant-takeback", RoomAction::GrantTakeback, game, ui).leading(),
        ]
    } else if game.allows(RoomAction::AcceptDraw) {
        vec![
            decline_button("decline-draw", RoomAction::DeclineDraw, ui),
            send_button("accept-draw", RoomAction::AcceptDraw, game, ui).leading(),
        ]
    } else {
        Vec::new()
    }
}

/// The buttons shown once the game is over, such as Review and Rematch.
fn next_steps(game: &OnlineGame, series: &Series, seen: &Snapshot, ui: &Ui) -> Vec<ButtonView> {
    let played = LibraryGame::played(game.record_id(), series, ui.now);
    let review = ui.button("review", ReviewMessage::Open(played.into()));
    if seen.you.is_none() {
        return vec![review.leading()];
    }
    let first = if game.allows(RoomAction::DeclineRematch) {
        decline_button("decline-rematch", RoomAction::DeclineRematch, ui)
    } else if seen.is_quick {
        ui.button("new-game", OnlineMessage::QuickMatch)
    } else {
        ui.button("new-game", OnlineMessage::OpenOptions)
    };
    vec![first, review, send_button("rematch", RoomAction::Rematch, game, ui).leading()]
}
