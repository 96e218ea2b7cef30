//! A board that incrementally updates the evaluation of every empty point as stones are placed and
//! undone.

mod fouls;
mod grade;
mod lines;
mod near;
mod point_eval;
mod recent;
mod spot;
#[cfg(test)]
mod tests;

use gomoku_rules::{Board, Colour, Direction, Point, Shape, Threat, WinRule};

pub(crate) use self::grade::Pattern;
#[cfg(feature = "training")]
pub(crate) use self::lines::cell_at;
pub(crate) use self::lines::{BitLines, LINE_INDICES, LineTable, Window};
use self::near::Near;
pub(crate) use self::near::{CANDIDATE_REACH, WIDE_REACH};
use self::point_eval::BothShapes;
pub(crate) use self::point_eval::{ByShapes, PointEval, Potentials, Shapes, Totals};
pub(crate) use self::recent::{PLACES, Recent};
pub(crate) use self::spot::{Spot, SpotMap, SpotSet};

/// For each colour, a table from a point's shapes to its evaluation. The two differ only under
/// Renju.
pub(crate) type PointEvals = [&'static ByShapes<PointEval>; 2];

pub(crate) struct Position {
    is_renju: bool,
    line_table: &'static LineTable,
    point_evals: PointEvals,
    near: &'static SpotMap<Near>,
    lines: BitLines,
    /// For each empty spot, the shapes that a stone of each colour would make there.
    shapes: SpotMap<BothShapes>,
    /// One more than the index of the board's last spot. Only this many entries of `shapes` are
    /// saved for an undo.
    extent: usize,
    summary: Summary,
    /// The stones placed since the position was made.
    placed: Vec<PlacedStone>,
    /// A stack with a copy of `shapes` from before each placed stone. Restoring a whole copy is
    /// faster than working out which entries changed.
    earlier_shapes: Vec<BothShapes>,
}

struct PlacedStone {
    spot: Spot,
    colour: Colour,
    summary_before: Summary,
}

/// The incrementally updated data about the whole board, which is saved and restored for an undo.
#[derive(Clone, Copy, Default)]
struct Summary {
    /// The Zobrist hash of the stones.
    key: u64,
    totals: [Totals; 2],
    /// Where each colour can make a four or better.
    fours: [SpotSet; 2],
    empty: SpotSet,
    near_a_stone: SpotSet,
}

impl Position {
    pub(crate) fn new(board: &Board, point_evals: PointEvals) -> Self {
        let last = board.size().lines() - 1;
        let mut position = Self {
            is_renju: board.rule() == WinRule::Renju,
            line_table: LineTable::for_rule(board.rule()),
            point_evals,
            near: Near::table(),
            lines: BitLines::new(board.size()),
            shapes: SpotMap::default(),
            extent: Spot::from(Point::new(last, last)).index() + 1,
            summary: Summary::default(),
            placed: Vec::new(),
            earlier_shapes: Vec::new(),
        };
        position.summary.empty = board.size().points().map(Spot::from).collect();
        for spot in position.summary.empty {
            for direction in Direction::ALL {
                let window = position.lines.through(spot, direction).window();
                let grades = position.line_table.grades(window);
                position.shapes[spot] = position.shapes[spot].with(direction, grades);
            }
            for (side, totals) in position.summary.totals.iter_mut().enumerate() {
                totals.add(point_evals[side].get(position.shapes[spot].of(side)));
            }
        }
        for (point, colour) in board.stones() {
            position.add_stone(point.into(), colour);
        }
        position
    }

    /// Puts a stone on an empty spot.
    pub(crate) fn place(&mut self, spot: Spot, colour: Colour) {
        self.placed.push(PlacedStone { spot, colour, summary_before: self.summary });
        self.earlier_shapes.extend_from_slice(&self.shapes.0[..self.extent]);
        self.add_stone(spot, colour);
    }

    /// Takes back the last stone that was placed.
    pub(crate) fn undo(&mut self) {
        let Some(stone) = self.placed.pop() else { return };
        self.summary = stone.summary_before;
        self.lines.toggle(stone.spot, stone.colour);
        let start = self.earlier_shapes.len() - self.extent;
        self.shapes.0[..self.extent].copy_from_slice(&self.earlier_shapes[start..]);
        self.earlier_shapes.truncate(start);
    }

    fn add_stone(&mut self, spot: Spot, colour: Colour) {
        self.lines.toggle(spot, colour);
        self.summary.key ^= scramble(2 * spot.index() as u64 + colour as u64);
        self.summary.empty.remove(spot);
        self.summary.near_a_stone |= self.near[spot].square;
        let mut totals = self.summary.totals;
        for (side, totals) in totals.iter_mut().enumerate() {
            totals.remove(self.point_evals[side].get(self.shapes[spot].of(side)));
            self.summary.fours[side].remove(spot);
        }
        // Four calls with constant directions run faster than a loop over the directions.
        self.refresh(spot, Direction::Across, &mut totals);
        self.refresh(spot, Direction::Up, &mut totals);
        self.refresh(spot, Direction::Rising, &mut totals);
        self.refresh(spot, Direction::Falling, &mut totals);
        self.summary.totals = totals;
    }

    /// Updates the empty spots on one line through a new stone.
    #[inline(always)]
    fn refresh(&mut self, stone: Spot, direction: Direction, totals: &mut [Totals; 2]) {
        let line_table = self.line_table;
        let point_evals = self.point_evals;
        for (steps, window) in self.lines.through(stone, direction).empty_cells() {
            let spot = stone.walk(direction, steps);
            let before = self.shapes[spot];
            let after = before.with(direction, line_table.grades(window));
            self.shapes[spot] = after;
            for (side, totals) in totals.iter_mut().enumerate() {
                totals.remove(point_evals[side].get(before.of(side)));
                totals.add(point_evals[side].get(after.of(side)));
            }
            if before.differ_in_fours(after, direction) {
                for (side, fours) in self.summary.fours.iter_mut().enumerate() {
                    fours.set(spot, point_evals[side].get(after.of(side)).is_four());
                }
            }
        }
    }

    /// The Zobrist hash of the stones, and of who is to move.
    pub(crate) fn key_for(&self, to_move: Colour) -> u64 {
        self.summary.key ^ scramble(2 * Spot::LIMIT as u64 + to_move as u64)
    }

    /// The stones placed since the position was made, in order.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (Spot, Colour)> {
        self.placed.iter().map(|stone| (stone.spot, stone.colour))
    }

    /// The last stone of a colour, of those placed since the position was made.
    pub(crate) fn last_stone(&self, colour: Colour) -> Option<Spot> {
        self.placed.iter().rev().find(|stone| stone.colour == colour).map(|stone| stone.spot)
    }

    /// The last stones of the mover and of the opponent, which are inputs to move scoring.
    pub(crate) fn recent(&self, mover: Colour) -> Recent {
        Recent::new([mover, mover.other()].map(|side| self.last_stone(side)))
    }

    /// Whether neither colour has room for a five.
    pub(crate) fn is_dead(&self) -> bool {
        self.empty().into_iter().all(|spot| self.shapes[spot] == BothShapes::default())
    }

    /// The shapes that a stone of `colour` on an empty spot would make on its four lines.
    pub(crate) fn shapes(&self, spot: Spot, colour: Colour) -> Shapes {
        self.shapes[spot].of(colour as usize)
    }

    pub(crate) fn eval_at(&self, spot: Spot, colour: Colour) -> PointEval {
        *self.point_evals[colour as usize].get(self.shapes(spot, colour))
    }

    /// Whether a stone on an empty spot would make five.
    pub(crate) fn wins_at(&self, spot: Spot, colour: Colour) -> bool {
        self.eval_at(spot, colour).is(Threat::Five)
    }

    pub(crate) fn totals(&self, colour: Colour) -> Totals {
        self.summary.totals[colour as usize]
    }

    pub(crate) fn empty(&self) -> SpotSet {
        self.summary.empty
    }

    /// The empty spots within [`CANDIDATE_REACH`] of a stone.
    pub(crate) fn candidates(&self) -> SpotSet {
        self.summary.empty & self.summary.near_a_stone
    }

    /// The spots where `colour` can make a four or better.
    pub(crate) fn fours(&self, colour: Colour) -> SpotSet {
        self.summary.fours[colour as usize]
    }

    /// The first spot where `colour` can make exactly this kind of four, or a five.
    pub(crate) fn find_four(&self, colour: Colour, threat: Threat) -> Option<Spot> {
        if !self.totals(colour).has(threat) {
            return None;
        }
        self.fours(colour).into_iter().find(|&spot| self.eval_at(spot, colour).is(threat))
    }

    /// The spots where `colour` could complete a five after playing on the empty `spot`.
    pub(crate) fn wins_after(&self, spot: Spot, colour: Colour) -> impl Iterator<Item = Spot> {
        let shapes = self.shapes(spot, colour);
        let directions = Direction::ALL
            .into_iter()
            .filter(move |&direction| shapes.on(direction) >= Shape::Four);
        directions.flat_map(move |direction| {
            let window = self.lines.through(spot, direction).window();
            let steps = self.line_table.winning_points(window, colour);
            steps.map(move |steps| spot.walk(direction, steps))
        })
    }

    /// The empty spots on one line through `spot` whose shapes a stone there would affect.
    pub(crate) fn empty_along(
        &self,
        spot: Spot,
        direction: Direction,
    ) -> impl Iterator<Item = Spot> + use<> {
        let cells = self.lines.through(spot, direction).empty_cells();
        cells.map(move |(steps, _)| spot.walk(direction, steps))
    }

    /// The spots, empty or not, that can share a five with this one.
    pub(crate) fn in_line_with(&self, spot: Spot) -> SpotSet {
        self.near[spot].in_line
    }
}

/// Spreads a small number over all the bits, as the SplitMix64 generator does.
const fn scramble(number: u64) -> u64 {
    let bits = (number + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}
