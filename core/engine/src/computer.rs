use gomoku_rules::{Action, Board, Colour, Game, Player, Point, Turn};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::budget::{Budget, ShouldStop};
use crate::level::Level;
use crate::master::{self, MasterContext};
use crate::position::Spot;
use crate::rung::Rung;
use crate::search::Search;
use crate::strength::{ALWAYS, Strength};
use crate::variety::{self, Handicaps};
use crate::{candidates, careless, hard, medium, network, swap};

/// Expert stops after a number of nodes and not after a time, so it is as strong on every device.
const EXPERT_NODES: u64 = 4_096;
/// Expert's node limit during a Swap opening. It is higher because an opening has no tactics, so
/// telling which side is better takes a longer search.
const EXPERT_SWAP_NODES: u64 = 150_000;
/// Extra nodes for [`Strength::ShortMaster`] on a board that the network was not trained for.
/// Without them it would be weaker there than the [`Strength::LongExpert`] rungs below it.
const EXTRA_NODES_WITHOUT_NETWORK: u64 = 140_000;

/// A computer player. It keeps no state: the same seed, position and node limit always give the
/// same move, unless Master is given a [`MasterContext`].
///
/// Master searches until `should_stop` returns true, or until its move is clear. The other levels
/// have their own limits on depth or nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    strength: Strength,
    seed: u64,
}

impl Computer {
    /// Creates a player at a level. The seed picks between moves that are equally good or, in the
    /// opening, nearly so.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self::of_strength(Strength::Level(level), seed)
    }

    /// Creates a player at one of the numbered strengths from Easy to Master.
    pub fn at_rung(rung: Rung, seed: u64) -> Self {
        Self::of_strength(rung.strength(), seed)
    }

    pub(crate) const fn of_strength(strength: Strength, seed: u64) -> Self {
        Self { strength, seed }
    }

    /// Chooses a legal action for the player whose turn it is, or returns `None` if the game is
    /// over. Only Master uses `context`.
    pub fn act(
        self,
        game: &Game,
        context: Option<MasterContext>,
        should_stop: ShouldStop,
    ) -> Option<Action> {
        let board = game.board();
        let level = self.level_for_move(board);
        let is_swapping = game.colour_of(Player::First).is_none();
        let expert_nodes = if is_swapping { EXPERT_SWAP_NODES } else { EXPERT_NODES };
        let budget = Budget::new(should_stop).at_most(self.max_nodes(board, expert_nodes));
        match game.turn()? {
            Turn::Choose { choices, .. } => {
                let choice = swap::choose(level, board, choices, &mut self.move_rng(board), budget);
                choice.map(Action::Choose)
            }
            Turn::Place { colour, .. } if is_swapping => {
                let point = swap::lay_out(level, board, colour, &mut self.move_rng(board), budget);
                point.map(Action::Place)
            }
            Turn::Place { colour, .. } => {
                let legal = Vec::from_iter(game.legal_points());
                let last = game.stones().next_back();
                self.choose_point(board, colour, &legal, last, budget, context).map(Action::Place)
            }
        }
    }

    /// Chooses a move for `colour` on any board, even one that no game could reach. Returns `None`
    /// if `colour` has no legal move.
    ///
    /// `last` is the opponent's last stone, if known. Weak players mostly notice the lines near it.
    pub fn reply(
        self,
        board: &Board,
        colour: Colour,
        last: Option<Point>,
        context: Option<MasterContext>,
        should_stop: ShouldStop,
    ) -> Option<Point> {
        let budget = Budget::new(should_stop).at_most(self.max_nodes(board, EXPERT_NODES));
        let legal: Vec<Point> =
            board.empty_points().filter(|&point| board.allows(point, colour)).collect();
        self.choose_point(board, colour, &legal, last, budget, context)
    }

    fn choose_point(
        self,
        board: &Board,
        colour: Colour,
        legal: &[Point],
        last: Option<Point>,
        budget: Budget,
        context: Option<MasterContext>,
    ) -> Option<Point> {
        if board.stone_count() == 0 {
            return Some(board.size().centre());
        }
        let rng = &mut self.move_rng(board);
        if let Some(point) = make_or_block_five(board, colour, rng) {
            return Some(point);
        }
        if let Strength::Careless { attention } = self.strength {
            return careless::best(board, colour, legal, last, attention, rng);
        }
        match self.level_for_move(board) {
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
                let search = Search::new(board, budget);
                let handicaps = Handicaps::draw(board, variety::EXPERT, rng);
                master::best(board, colour, legal, handicaps, rng, search, None)
            }
            Level::Master => {
                let search = Search::new(board, budget).with_network(board);
                let handicaps = Handicaps::draw(board, variety::MASTER, rng);
                // `ShortMaster` ignores the context, because its rating was measured without one.
                let is_full_master = self.strength == Strength::Level(Level::Master);
                let context = if is_full_master { context } else { None };
                master::best(board, colour, legal, handicaps, rng, search, context)
            }
        }
    }

    /// The level whose algorithm this player uses for this move. Some strengths pick one at random.
    fn level_for_move(self, board: &Board) -> Level {
        let is_drawn = |chance| self.strength_rng(board).random_ratio(chance, ALWAYS);
        match self.strength {
            Strength::Level(level) => level,
            // `Careless` has no algorithm for a Swap opening, so there it plays as Medium or Easy.
            Strength::Careless { attention } if is_drawn(attention) => Level::Medium,
            Strength::Careless { .. } => Level::Easy,
            Strength::Mixed { stronger, stronger_chance, .. } if is_drawn(stronger_chance) => {
                stronger
            }
            Strength::Mixed { weaker, .. } => weaker,
            Strength::LongExpert { .. } => Level::Expert,
            Strength::ShortMaster { .. } => Level::Master,
        }
    }

    /// This player's node limit for this move. `expert_nodes` is Expert's limit for the same move.
    fn max_nodes(self, board: &Board, expert_nodes: u64) -> u64 {
        // The limit varies at random, so that a person can't win again by repeating a winning game.
        let percent: u64 = self.strength_rng(board).random_range(70..=130);
        match self.strength {
            Strength::LongExpert { nodes } => expert_nodes.max(nodes * percent / 100),
            Strength::ShortMaster { nodes } => {
                let extra = if network::suits(board) { 0 } else { EXTRA_NODES_WITHOUT_NETWORK };
                expert_nodes.max(nodes * percent / 100 + extra)
            }
            _ if self.level_for_move(board) == Level::Expert => expert_nodes,
            _ => u64::MAX,
        }
    }

    /// The random generator for choosing between moves.
    fn move_rng(self, board: &Board) -> Pcg32 {
        rng_for_position(self.seed, board)
    }

    /// The random generator for choosing this move's level and node limit. It is separate from
    /// [`move_rng`](Self::move_rng), so that a `Mixed` player makes exactly the move that the
    /// chosen level would make.
    fn strength_rng(self, board: &Board) -> Pcg32 {
        rng_for_position(!self.seed, board)
    }
}

/// Each move gets a new generator, so that the move is the same after an undo or a restart.
fn rng_for_position(seed: u64, board: &Board) -> Pcg32 {
    let stride = 0x9E37_79B9_7F4A_7C15_u64;
    Pcg32::seed_from_u64(seed ^ stride.wrapping_mul(board.stone_count() as u64))
}

/// A legal point that makes five or, failing that, one that blocks the opponent's five.
fn make_or_block_five(board: &Board, colour: Colour, rng: &mut Pcg32) -> Option<Point> {
    for side in [colour, colour.other()] {
        let points: Vec<Point> =
            board.winning_points(side).filter(|&point| board.allows(point, colour)).collect();
        if let Some(&point) = points.choose(rng) {
            return Some(point);
        }
    }
    None
}
