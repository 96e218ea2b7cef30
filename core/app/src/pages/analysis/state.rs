use std::sync::Arc;

use gomoku_coach::followed_by;
use gomoku_records::Fault;
use gomoku_rules::{Game, Point};

use super::engine::Engine;
use crate::database::Id;
use crate::messages::AnalysisScreen;
use crate::runtime::{Answer, Context, Handled, Search, Sight};
use crate::stores::boards::{BoardReader, Boards};
use crate::stores::library::Book;
use crate::study::Study;
use crate::texts::{faults, text};

#[derive(Clone, Debug, Default)]
pub(crate) struct AnalysisPage {
    /// The board that is open, or was last.
    pub(super) open: Option<OpenBoard>,
    pub(super) screen: AnalysisScreen,
    /// What the library's games played here. It takes the place of the engine's lines.
    pub(super) book: Option<Arc<Book>>,
    pub(super) engine: Engine,
    /// The board that the user has asked for, while it is being read.
    pub(super) reader: Option<Box<BoardReader>>,
}

#[derive(Clone, Debug)]
pub(super) struct OpenBoard {
    pub(super) id: Id,
    pub(super) study: Study,
    /// The game that it was opened from, so that more ideas about that go into the same tree.
    pub(super) origin: Option<Game>,
}

impl AnalysisPage {
    pub(super) fn study(&self) -> Option<&Study> {
        Some(&self.open.as_ref()?.study)
    }

    pub(super) fn is_open(&self, id: Id) -> bool {
        self.open.as_ref().is_some_and(|open| open.id == id)
    }

    /// Goes back to the board. Returns whether that was under the screen that was left.
    pub(crate) fn back(&mut self) -> bool {
        let left = std::mem::replace(&mut self.screen, AnalysisScreen::Board);
        !matches!(left, AnalysisScreen::Board | AnalysisScreen::List(_) | AnalysisScreen::Opening)
    }

    pub(crate) fn shown_game(&self) -> Option<Game> {
        let game = &self.study()?.game;
        match &self.screen {
            AnalysisScreen::Board => Some(game.clone()),
            AnalysisScreen::Line { moves, shown, .. } => Some(followed_by(game, &moves[..*shown])),
            AnalysisScreen::SetUp(set_up) => Some(set_up.game()),
            _ => None,
        }
    }

    /// Whether a position is being set up, on a board that has this point.
    pub(crate) fn is_setting_up(&self, point: Point) -> bool {
        matches!(&self.screen, AnalysisScreen::SetUp(set_up) if set_up.board.size().contains(point))
    }

    pub(crate) fn search(&self, cx: &Context) -> Option<Search> {
        let shows_engine = matches!(self.screen, AnalysisScreen::Board) && self.book.is_none();
        if shows_engine && cx.sight == Sight::InView { self.engine.search() } else { None }
    }

    pub(crate) fn take_answer(&mut self, answer: Answer) {
        if let Answer::Lines(lines) = answer {
            self.engine.apply(lines);
        }
    }

    /// Changes the board and saves it. The stones of a line that is shown go into the tree first.
    pub(super) fn edit(
        &mut self,
        boards: &mut Boards,
        cx: &Context,
        change: impl FnOnce(&mut Study) -> Result<(), Fault>,
    ) -> Handled {
        let open = self.open.as_mut().ok_or(text("refused-unavailable"))?;
        // The work is done on a copy, so that a refusal leaves the board as it was.
        let mut study = open.study.clone();
        if let AnalysisScreen::Line { moves, shown, .. } = &self.screen {
            study.play(&moves[..*shown]).map_err(|fault| faults::fault(&fault))?;
        }
        change(&mut study).map_err(|fault| faults::fault(&fault))?;
        if !Arc::ptr_eq(&study.tree, &open.study.tree) {
            boards.save(open.id, study.tree.clone(), cx);
        }
        open.study = study;
        self.screen = AnalysisScreen::Board;
        Ok(())
    }
}
