//! The board on which any position can be set up.

use gomoku_rules::{Board, Colour};

use super::engine::is_in_turn;
use crate::api::{BoardView, Status, StudyView, ToolIcon, ToolView};
use crate::messages::{AnalysisMessage, AnalysisScreen};
use crate::runtime::Ui;
use crate::study::SetUp;
use crate::texts::text;
use crate::widgets::Overlay;

pub(super) fn view(set_up: &SetUp, ui: &Ui) -> StudyView {
    let game = set_up.game();
    let [black, white] = set_up.counts();
    let counts = text("set-up-counts").with("black", black).with("white", white).say();

    let headline = text("to-move").colour(Some(set_up.to_move)).say();
    let objection = set_up.objection().map(|objection| objection.say());
    let detail = match objection {
        Some(_) => None,
        None if is_in_turn(&game) => Some(text("set-up-step").say()),
        None => Some(text("set-up-out-of-turn").say()),
    };
    let mut status = Status::saying(headline, Some(set_up.to_move), detail, objection);
    status.introduce(&counts);

    let overlay = Overlay { is_uncoached: true, sets_up: Some(set_up.stone), ..Overlay::default() };
    let board = BoardView::of(&game, overlay, ui);
    // A `StudyView` always has Previous and Next buttons. A set-up has no moves, so they are
    // disabled.
    let disabled = |id, label| {
        ui.labelled(id, text(label), AnalysisMessage::Show(AnalysisScreen::Board)).enabled_if(false)
    };
    let steps = [disabled("previous", "previous-move"), disabled("next", "next-move")];
    StudyView {
        tools: tools(set_up, ui),
        ..StudyView::new([text("set-up-title").say(), counts], status, board, steps)
    }
}

fn tools(set_up: &SetUp, ui: &Ui) -> Vec<ToolView> {
    let change = |id, changed: SetUp| ui.button(id, AnalysisMessage::SetUp(changed.into()));
    let black = change("black-stones", SetUp { stone: Colour::Black, ..set_up.clone() });
    let white = change("white-stones", SetUp { stone: Colour::White, ..set_up.clone() });
    let turn = change("change-turn", SetUp { to_move: set_up.to_move.other(), ..set_up.clone() });
    let empty = Board::new(set_up.board.size(), set_up.board.rule());
    let clear = change("clear-board", SetUp { board: empty, ..set_up.clone() });
    let finish = ui.button("finish-set-up", AnalysisMessage::Show(AnalysisScreen::Board));
    vec![
        ToolView::switch(black, ToolIcon::BlackStone, set_up.stone == Colour::Black),
        ToolView::switch(white, ToolIcon::WhiteStone, set_up.stone == Colour::White),
        ToolView::new(turn, ToolIcon::Swap),
        ToolView::new(clear.enabled_if(set_up.board.stone_count() > 0), ToolIcon::Delete),
        ToolView::new(finish.enabled_if(set_up.objection().is_none()), ToolIcon::Done),
    ]
}
