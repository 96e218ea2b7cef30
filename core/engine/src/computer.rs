use gomoku_rules::{Action, Board, Colour, Game, Player, Point, Turn};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::budget::{Budget, ShouldStop};
use crate::position::Spot;
use crate::{Level, candidates, hard, master, medium, swap};

/// Expert is Master's search, stopped here. It makes Expert as strong on every device.
const EXPERT_NODES: u64 = 4_096;
/// An opening has no tactics, so telling which side is better takes a longer search.
const EXPERT_SWAP_NODES: u64 = 150_000;

/// A computer player. It keeps no state: one seed, one position and one node limit always give one
/// move.
///
/// Master thinks until `should_stop` says yes, unless its move is clear. The other levels end by
/// themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    level: Level,
    seed: u64,
}

impl Computer {
    /// The seed picks between equal moves.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { level, seed }
    }

    /// A legal action for whoever must act, unless the game is over.
    pub fn act(self, game: &Game, should_stop: ShouldStop) -> Option<Action> {
        let is_swapping = game.colour_of(Player::First).is_none();
        let expert_nodes = if is_swapping { EXPERT_SWAP_NODES } else { EXPERT_NODES };
        let (board, budget) = (game.board(), self.budget(should_stop, expert_nodes));
        match game.turn()? {
            Turn::Choose { choices, .. } => {
                swap::choose(self.level, board, choices, &mut self.rng(board), budget)
                    .map(Action::Choose)
            }
            Turn::Place { colour, .. } if is_swapping => {
                swap::lay_out(self.level, board, colour, &mut self.rng(board), budget)
                    .map(Action::Place)
            }
            Turn::Place { colour, .. } => {
                let legal = Vec::from_iter(game.legal_points());
                self.among(board, colour, &legal, budget).map(Action::Place)
            }
        }
    }

    /// A point for `colour` in any position, however it arose, unless the board is full.
    pub fn place(self, board: &Board, colour: Colour, should_stop: ShouldStop) -> Option<Point> {
        let legal = Vec::from_iter(board.empty_points());
        self.among(board, colour, &legal, self.budget(should_stop, EXPERT_NODES))
    }

    fn among(
        self,
        board: &Board,
        colour: Colour,
        legal: &[Point],
        budget: Budget,
    ) -> Option<Point> {
        if board.stone_count() == 0 {
            return Some(board.size().centre());
        }
        let rng = &mut self.rng(board);
        // Make five, or else block one.
        for side in [colour, colour.other()] {
            if let Some(&point) = board.winning_points(side).collect::<Vec<_>>().choose(rng) {
                return Some(point);
            }
        }
        match self.level {
            Level::Easy => candidates::near_stones(board, legal, 1).choose(rng).copied(),
            Level::Medium => {
                let (mut position, ranked) = candidates::ranked(board, colour, legal, rng);
                medium::best(&mut position, colour, &ranked).map(Spot::point)
            }
            Level::Hard => {
                let (mut position, ranked) = candidates::ranked(board, colour, legal, rng);
                hard::best(&mut position, colour, &ranked, budget).map(Spot::point)
            }
            Level::Expert | Level::Master => master::best(board, colour, legal, rng, budget),
        }
    }

    fn budget(self, should_stop: ShouldStop, expert_nodes: u64) -> Budget {
        let budget = Budget::new(should_stop);
        if self.level == Level::Expert { budget.at_most(expert_nodes) } else { budget }
    }

    /// A generator for this move alone, so that undo or a restart repeats the move.
    fn rng(self, board: &Board) -> Pcg32 {
        let stride = 0x9E37_79B9_7F4A_7C15_u64;
        Pcg32::seed_from_u64(self.seed ^ stride.wrapping_mul(board.stone_count() as u64))
    }
}
