//! Handles input to a board, in the same way for every page that shows one.

use gomoku_rules::{Action, Point};

use super::model::Model;
use crate::messages::BoardMessage;
use crate::page::Page;
use crate::runtime::Handled;
use crate::texts::text;
use crate::widgets;

impl Model {
    /// Whether the page shows a board, and no dialog covers it.
    pub(super) fn has_board_in_reach(&self) -> bool {
        self.cx.dialogs.is_empty() && self.shown_game().is_some()
    }

    pub(super) fn update_board(&mut self, message: BoardMessage) -> Handled {
        match message {
            BoardMessage::Tap(point) => self.tap(point)?,
            BoardMessage::Act(action) => self.act(action)?,
            BoardMessage::Scrub(stones) => {
                if !self.cx.is_showing(Page::Review) {
                    return Err(text("refused-unavailable"));
                }
                self.pages.review.scrub(stones);
            }
            BoardMessage::AskForMove(size) => self.cx.dialogs.ask(widgets::move_form(size)),
            BoardMessage::Tell(query) => self.cx.feedback.query = Some(query),
        }
        Ok(())
    }

    fn tap(&mut self, point: Point) -> Handled {
        let is_first_tap = self.cx.feedback.pending != Some(point);
        if self.stores.settings.confirm_moves && is_first_tap && !self.is_setting_up(point) {
            self.playable_game()?.check(Action::Place(point))?;
            self.cx.feedback.pending = Some(point);
            return Ok(());
        }
        self.act(Action::Place(point))
    }

    fn act(&mut self, action: Action) -> Handled {
        self.cx.feedback.clear();
        if let Action::Place(point) = action
            && self.is_setting_up(point)
        {
            return self.pages.analysis.toggle_stone(point, &mut self.stores.boards, &mut self.cx);
        }
        self.playable_game()?.check(action)?;
        self.cx.feedback.pending = None;
        self.play(action)
    }

    /// Whether a tap on `point` edits a position that is being set up, instead of playing a move.
    fn is_setting_up(&self, point: Point) -> bool {
        self.cx.is_showing(Page::Analysis) && self.pages.analysis.is_setting_up(point)
    }
}
