//! The network's inputs for a position, and its dimensions and scales, for the trainer.

use std::sync::LazyLock;

use gomoku_rules::{Cell, Colour, Direction, Game, Point, Size, WinRule};

use super::{Searcher, scored_moves, wins_by_fours};
use crate::network::{self, Network, block_of, extras, row_of};
use crate::position::{self, BitLines, LINE_INDICES, LineTable, Position, Recent, Spot, SpotSet};
use crate::tactics::{self, Urgency};

pub const ROWS: usize = network::ROWS;
pub const WIDTH: usize = network::WIDTH;
pub const CEILING: i16 = network::CEILING;
pub const BLOCKS: usize = network::BLOCKS;
pub const EXTRAS: usize = network::EXTRAS;
pub const VALUE_INPUT: usize = network::VALUE_INPUT;
pub const ON: i16 = network::ON;
pub const PLACES: usize = position::PLACES;
pub const HIDDEN_BITS: u32 = network::HIDDEN_BITS;
pub const VALUE_BITS: u32 = network::VALUE_BITS;
pub const QUERY_BITS: u32 = network::QUERY_BITS;
pub const POLICY_BITS: u32 = network::POLICY_BITS;

/// A training position: one that the search would evaluate with the network.
pub struct Sample {
    size: Size,
    /// The mover's stones, and then the opponent's.
    stones: [SpotSet; 2],
    empty: SpotSet,
    moves: SpotSet,
    last_stones: [Option<Spot>; 2],
    pub extras: [i16; EXTRAS],
}

/// One empty point of a sample.
#[derive(Clone, Copy)]
pub struct Input {
    pub point: Point,
    /// For each of the point's four lines, the weight rows for the mover's and the opponent's
    /// patterns.
    pub rows: [[u16; 2]; 4],
    pub block: u8,
    /// The classes of the point's offsets from the mover's and the opponent's last stones. `None`
    /// if the search would not score a move there.
    pub places: Option<[u8; 2]>,
}

impl Searcher {
    /// A sample for the position before each move of a game. An item is `None` if the move is
    /// forced, if the mover has a short win or a win by fours, or if the network does not support
    /// the board.
    pub fn samples(self, game: &Game) -> Vec<Option<Sample>> {
        let sample = |position: &mut Position, colour: Colour| {
            if !network::suits(game.board())
                || tactics::urgency(position, colour) != Urgency::Free
                || wins_by_fours(position, colour)
            {
                return None;
            }
            let sides = [colour, colour.other()];
            let stones = |side| {
                let of_side = position.placed().filter(|&(_, colour)| colour == side);
                of_side.map(|(spot, _)| spot).collect()
            };
            Some(Sample {
                size: game.settings().size(),
                stones: sides.map(stones),
                empty: position.empty(),
                moves: scored_moves(position, colour),
                last_stones: sides.map(|side| position.last_stone(side)),
                extras: extras(position, colour, self.usual.evaluation.of(position, colour)),
            })
        };
        self.replay(game, sample)
    }

    /// Runs the network on a game's current position, and returns the value and each move's score.
    pub fn judge(self, game: &Game) -> (i32, Vec<(Point, i32)>) {
        let empty = Game::new(game.settings());
        let colour = game.to_move();
        let mut network = Network::new(self.network, empty.board(), self.simd_level);
        let mut position = self.usual.position(empty.board());
        for (stones, point) in game.stones().enumerate() {
            position.place(point.into(), Colour::after(stones));
        }
        let estimate = self.usual.evaluation.of(&position, colour);
        let mut scores = Vec::new();
        let add = |spot: Spot, score| scores.push((spot.point(), score));
        network.score(&position, colour, estimate, scored_moves(&position, colour), add);
        (network.value(&position, colour, estimate), scores)
    }
}

impl Sample {
    /// The network's input for each empty point. A search is not told in which order the stones were
    /// played, so near its root it knows fewer than two last stones. `last_stones_known` imitates that.
    pub fn inputs(&self, last_stones_known: usize) -> Vec<Input> {
        static ROWS_OF: LazyLock<[u16; LINE_INDICES]> =
            LazyLock::new(|| std::array::from_fn(row_of));
        let rows_of = &*ROWS_OF;
        let table = LineTable::for_rule(WinRule::ExactFive);
        // The mover's stones are laid out as Black's.
        let mut lines = BitLines::new(self.size);
        for (stones, colour) in self.stones.into_iter().zip(Colour::ALL) {
            for spot in stones {
                lines.toggle(spot, colour);
            }
        }
        let [own, theirs] = self.last_stones;
        let recent = Recent::new(match last_stones_known {
            0 => [None, None],
            1 => [None, theirs],
            _ => [own, theirs],
        });
        let input = |spot: Spot| {
            let mut rows = [[0; 2]; 4];
            for (rows, direction) in rows.iter_mut().zip(Direction::ALL) {
                let [own, theirs] = table.indices(lines.through(spot, direction).window());
                *rows = [rows_of[own], rows_of[theirs % LINE_INDICES]];
            }
            let [own, theirs] = recent.places(spot);
            let places = self.moves.contains(spot).then_some([own as u8, theirs as u8]);
            Input { point: spot.point(), rows, block: block_of(spot, self.size), places }
        };
        let mut inputs = Vec::with_capacity(self.empty.len() as usize);
        inputs.extend(self.empty.into_iter().map(input));
        inputs
    }

    /// Whether `point` is among the moves that the search would score, and is not the only one.
    pub fn offers_choice_of(&self, point: Point) -> bool {
        self.moves.contains(point.into()) && self.moves.len() > 1
    }
}

/// The line pattern of each weight row: the five cells before the point, then the five after it.
pub fn cells() -> Vec<[Cell; 10]> {
    let mut all = vec![[Cell::Empty; 10]; ROWS];
    for index in 0..LINE_INDICES {
        all[usize::from(row_of(index))] =
            [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5].map(|offset| position::cell_at(index, offset));
    }
    all
}
