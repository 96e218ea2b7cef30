use std::sync::Arc;

use gomoku_engine::Rung;
use gomoku_rules::{Colour, Game, Point, Settings};

use super::engine::Engine;
use super::kept::Kept;
use super::set_up::SetUp;
use super::stored::LastBoard;
use super::study::Study;
use crate::board::followed_by;
use crate::boards::BoardReader;
use crate::library::Book;
use crate::store::Id;

/// The analysis board, and those that are kept.
#[derive(Clone, Debug, Default)]
pub(crate) struct Analysis {
    /// The board that is open, or was last.
    pub(super) open: Option<(Id, Study)>,
    /// The game that it was opened from, so that more ideas about that go into the same tree.
    pub(super) origin: Option<Game>,
    pub(super) page: Page,
    /// What the library's games played here. It takes the place of the engine's lines.
    pub(super) book: Option<Arc<Book>>,
    pub(super) engine: Engine,
    pub(super) kept: Kept,
    /// The board that the user has asked for, while it is being read.
    pub(super) opening: Option<Box<BoardReader>>,
    /// The kept board that was open last.
    pub(super) last: Option<LastBoard>,
    pub(super) is_in_view: bool,
    /// No file is written for someone who has never opened the board.
    pub(super) has_file: bool,
    /// It was in view when the app last ran, and has yet to be opened again.
    pub(super) resumes: bool,
}

/// What the page shows.
#[derive(Clone, Debug, Default)]
pub(crate) enum Page {
    #[default]
    Board,
    /// One of the engine's lines, and how many of its stones are on the board.
    Line {
        rank: usize,
        moves: Vec<Point>,
        shown: usize,
    },
    SetUp(Box<SetUp>),
    Menu,
    /// The library's games that reached the position, after this many newer ones.
    Games(usize),
    NewBoard(Settings),
    /// The choices before a game against the computer.
    Play(Rung, Colour),
    /// The boards that are kept, after this many newer ones.
    List(usize),
    /// How far a large board has been read.
    Opening,
}

impl Analysis {
    pub(super) fn study(&self) -> Option<&Study> {
        self.open.as_ref().map(|(_, study)| study)
    }

    pub(super) fn shown(&self) -> Option<Game> {
        let game = &self.study()?.game;
        match &self.page {
            Page::Board => Some(game.clone()),
            Page::Line { moves, shown, .. } => Some(followed_by(game, &moves[..*shown])),
            Page::SetUp(set_up) => Some(set_up.game()),
            Page::Menu | Page::Games(_) | Page::NewBoard(_) | Page::Play(..) => None,
            Page::List(_) | Page::Opening => None,
        }
    }
}
