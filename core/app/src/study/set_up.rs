//! Setting up a position on the analysis board, by placing stones freely and choosing who moves.

use gomoku_rules::{Board, Colour, Game, Point};

use super::cursor::Study;
use crate::texts::{Text, text};

#[derive(Clone, Debug)]
pub(crate) struct SetUp {
    pub(crate) board: Board,
    pub(crate) to_move: Colour,
    /// The colour that a tap puts down.
    pub(crate) stone: Colour,
    /// The analysis board before the set-up began. The whole set-up is saved as one step from it.
    pub(crate) before: Study,
}

impl SetUp {
    pub(crate) fn new(study: &Study) -> Self {
        Self {
            board: study.game.board().clone(),
            to_move: study.game.to_move(),
            stone: Colour::Black,
            before: study.clone(),
        }
    }

    /// Puts a stone on an empty point, or takes one off.
    pub(crate) fn touch(&mut self, point: Point) {
        if self.board.place(point, self.stone).is_err() {
            self.board.remove(point);
        }
    }

    pub(crate) fn game(&self) -> Game {
        Game::set_up(self.board.clone(), self.to_move)
    }

    pub(crate) fn counts(&self) -> [usize; 2] {
        Colour::ALL.map(|colour| self.board.stones().filter(|&(_, stone)| stone == colour).count())
    }

    /// Why this position can't be played on, if it has a five or the board is full.
    pub(crate) fn objection(&self) -> Option<Text> {
        let five = |colour, run: gomoku_rules::Run| {
            text("set-up-five").colour(Some(colour)).with("from", run.from).with("to", run.to)
        };
        match Colour::ALL.map(|colour| self.board.winning_run(colour)) {
            [Some(_), Some(_)] => Some(text("set-up-two-fives")),
            [Some(run), None] => Some(five(Colour::Black, run)),
            [None, Some(run)] => Some(five(Colour::White, run)),
            [None, None] => self.board.is_full().then(|| text("set-up-full")),
        }
    }
}
