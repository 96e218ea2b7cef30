use gomoku_rules::{Action, Board, Colour, Game, Player, Point, Turn};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::budget::{Budget, ShouldStop};
use crate::master::Memory;
use crate::position::Spot;
use crate::search::Search;
use crate::variety::{self, Handicaps};
use crate::{
    Analyser, Level, OnRound, Rung, candidates, careless, hard, master, medium, network, swap,
};

/// Expert is Master's search, stopped here. It makes Expert as strong on every device.
const EXPERT_NODES: u64 = 4_096;
/// An opening has no tactics, so telling which side is better takes a longer search.
const EXPERT_SWAP_NODES: u64 = 150_000;
/// Where the network can't judge, a rung that would ask it gets this many more nodes, which keeps it
/// above the rungs that never do.
const WITHOUT_NETWORK: u64 = 140_000;

/// A computer player. It keeps no state: one seed, one position and one node limit always give one
/// move.
///
/// Master thinks until `should_stop` says yes, unless its move is clear. The other levels end by
/// themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    level: Level,
    /// How far it is on the way to the next level. Above Easy that is its attention, and above
    /// Medium and Hard how often it plays as the next does, both in thousandths. Above Expert it
    /// is its nodes, and a Master that has one stops at them.
    boost: u32,
    seed: u64,
}

impl Computer {
    /// The seed picks between moves that are equal or, in the opening, nearly so.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self::boosted(level, 0, seed)
    }

    /// A player on a rung of the ladder.
    pub fn at_rung(rung: Rung, seed: u64) -> Self {
        Self::boosted(rung.calibration().level, rung.calibration().boost, seed)
    }

    pub(crate) const fn boosted(level: Level, boost: u32, seed: u64) -> Self {
        Self { level, boost, seed }
    }

    /// A legal action for whoever must act, unless the game is over.
    pub fn act(self, game: &Game, should_stop: ShouldStop) -> Option<Action> {
        self.act_from(game, None, should_stop)
    }

    /// The same, but Master uses what the analyser has learnt, and adds to it. Its move then depends
    /// on what was searched before. It reports each round.
    pub fn act_with(
        self,
        game: &Game,
        analyser: &mut Analyser,
        on_round: OnRound,
        should_stop: ShouldStop,
    ) -> Option<Action> {
        self.act_from(game, Some((analyser, on_round)), should_stop)
    }

    fn act_from(self, game: &Game, memory: Memory, should_stop: ShouldStop) -> Option<Action> {
        let is_swapping = game.colour_of(Player::First).is_none();
        let expert_nodes = if is_swapping { EXPERT_SWAP_NODES } else { EXPERT_NODES };
        let (board, level) = (game.board(), self.level_now(game.board()));
        let budget = self.budget(board, should_stop, expert_nodes);
        match game.turn()? {
            Turn::Choose { choices, .. } => {
                swap::choose(level, board, choices, &mut self.rng(board), budget)
                    .map(Action::Choose)
            }
            Turn::Place { colour, .. } if is_swapping => {
                swap::lay_out(level, board, colour, &mut self.rng(board), budget).map(Action::Place)
            }
            Turn::Place { colour, .. } => {
                let legal = Vec::from_iter(game.legal_points());
                self.among(board, colour, &legal, game.stones().next_back(), budget, memory)
                    .map(Action::Place)
            }
        }
    }

    /// A point for `colour` in any position, however it arose, unless it has no legal one.
    pub fn place(self, board: &Board, colour: Colour, should_stop: ShouldStop) -> Option<Point> {
        self.reply(board, colour, None, should_stop)
    }

    /// The same, given the opponent's last stone, which is where a weak rung looks.
    pub fn reply(
        self,
        board: &Board,
        colour: Colour,
        last: Option<Point>,
        should_stop: ShouldStop,
    ) -> Option<Point> {
        let budget = self.budget(board, should_stop, EXPERT_NODES);
        self.among(board, colour, &legal_points(board, colour), last, budget, None)
    }

    /// The same, with Master as in [`act_with`](Self::act_with).
    pub fn reply_with(
        self,
        board: &Board,
        colour: Colour,
        last: Option<Point>,
        analyser: &mut Analyser,
        on_round: OnRound,
        should_stop: ShouldStop,
    ) -> Option<Point> {
        let budget = self.budget(board, should_stop, EXPERT_NODES);
        self.among(
            board,
            colour,
            &legal_points(board, colour),
            last,
            budget,
            Some((analyser, on_round)),
        )
    }

    fn among(
        self,
        board: &Board,
        colour: Colour,
        legal: &[Point],
        last: Option<Point>,
        budget: Budget,
        memory: Memory,
    ) -> Option<Point> {
        if board.stone_count() == 0 {
            return Some(board.size().centre());
        }
        let rng = &mut self.rng(board);
        // Make five, or else block one if that is allowed.
        for side in [colour, colour.other()] {
            let points = board.winning_points(side).filter(|&point| board.allows(point, colour));
            if let Some(&point) = points.collect::<Vec<_>>().choose(rng) {
                return Some(point);
            }
        }
        if self.level == Level::Easy && self.boost > 0 {
            return careless::best(board, colour, legal, last, self.boost, rng);
        }
        match self.level_now(board) {
            Level::Easy => candidates::near_stones(board, legal, 1).choose(rng).copied(),
            Level::Medium => {
                let (mut position, ranked) = candidates::ranked(board, colour, legal, rng);
                medium::best(&mut position, colour, &ranked).map(Spot::point)
            }
            Level::Hard => {
                let (mut position, ranked) = candidates::ranked(board, colour, legal, rng);
                let handicaps = Handicaps::draw(board, variety::HARD, rng);
                hard::best(&mut position, colour, &ranked, &handicaps, budget).map(Spot::point)
            }
            Level::Expert => {
                let handicaps = Handicaps::draw(board, variety::EXPERT, rng);
                master::best(board, colour, legal, handicaps, rng, Search::new(board, budget), None)
            }
            Level::Master => {
                let search = Search::new(board, budget).with_network(board);
                let handicaps = Handicaps::draw(board, variety::MASTER, rng);
                master::best(
                    board,
                    colour,
                    legal,
                    handicaps,
                    rng,
                    search,
                    memory.filter(|_| self.boost == 0),
                )
            }
        }
    }

    /// The level whose way it plays in this position.
    fn level_now(self, board: &Board) -> Level {
        let next = match self.level {
            Level::Easy => Level::Medium,
            Level::Medium => Level::Hard,
            Level::Hard => Level::Expert,
            Level::Expert | Level::Master => return self.level,
        };
        if self.whim(board).random_ratio(self.boost, careless::FULL) { next } else { self.level }
    }

    fn budget<'a>(
        self,
        board: &Board,
        should_stop: ShouldStop<'a>,
        expert_nodes: u64,
    ) -> Budget<'a> {
        let budget = Budget::new(should_stop);
        // The nodes vary a little, so that a game which beat it once can't be played by heart.
        let nodes = u64::from(self.boost) * self.whim(board).random_range(70..=130) / 100;
        match self.level_now(board) {
            Level::Master if self.boost > 0 => {
                let extra = if network::suits(board) { 0 } else { WITHOUT_NETWORK };
                budget.at_most((nodes + extra).max(expert_nodes))
            }
            Level::Expert if self.level == Level::Expert => budget.at_most(nodes.max(expert_nodes)),
            Level::Expert => budget.at_most(expert_nodes),
            _ => budget,
        }
    }

    /// A second generator, which leaves a level's own choices as they are without a boost.
    fn whim(self, board: &Board) -> Pcg32 {
        Self { seed: !self.seed, ..self }.rng(board)
    }

    /// A generator for this move alone, so that undo or a restart repeats the move.
    fn rng(self, board: &Board) -> Pcg32 {
        let stride = 0x9E37_79B9_7F4A_7C15_u64;
        Pcg32::seed_from_u64(self.seed ^ stride.wrapping_mul(board.stone_count() as u64))
    }
}

fn legal_points(board: &Board, colour: Colour) -> Vec<Point> {
    board.empty_points().filter(|&point| board.allows(point, colour)).collect()
}
