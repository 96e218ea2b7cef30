//! Putting down any stones, for either side to move.

use gomoku_rules::{Board, Colour, Game, Point};

use crate::texts::{Text, text};

#[derive(Clone, Debug)]
pub(crate) struct SetUp {
    pub(super) board: Board,
    pub(super) to_move: Colour,
    /// The colour that a tap puts down.
    pub(super) stone: Colour,
}

impl SetUp {
    pub(super) fn new(game: &Game) -> Self {
        Self { board: game.board().clone(), to_move: game.to_move(), stone: Colour::Black }
    }

    /// Puts a stone on an empty point, or takes one off.
    pub(super) fn touch(&mut self, point: Point) {
        if self.board.place(point, self.stone).is_err() {
            self.board.remove(point);
        }
    }

    pub(super) fn game(&self) -> Game {
        Game::set_up(self.board.clone(), self.to_move)
    }

    pub(super) fn counts(&self) -> [usize; 2] {
        Colour::ALL.map(|colour| self.board.stones().filter(|&(_, it)| it == colour).count())
    }

    /// Whether turns in order could have left these counts of stones.
    pub(super) fn is_in_turn(&self) -> bool {
        let [black, white] = self.counts();
        black == white + usize::from(self.to_move == Colour::White)
    }

    /// Why no game can go on from here.
    pub(super) fn objection(&self) -> Option<Text> {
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
