use gomoku_rules::{
    Board, Cell, Colour, Direction, Neighbours, Point, Shape, ShapeTable, Size, Threat,
};

use crate::worth::{Worth, WorthTable};

/// Medium and Hard consider the points this near a stone.
pub(crate) const CANDIDATE_REACH: u8 = 2;

const LINES: usize = Size::MAX.lines() as usize;
/// Spots beyond each edge, so that a stone's neighbours need no bounds logic.
const MARGIN: usize = 5;
const STRIDE: usize = LINES + 2 * MARGIN;

/// A board that keeps the worth of every empty point up to date as stones come and go.
pub(crate) struct Position {
    shapes: &'static ShapeTable,
    worths: &'static WorthTable,
    /// What each colour sees from each empty point. Stones and the margin hold nothing.
    spots: Vec<Option<[View; 2]>>,
    summary: Summary,
    /// For each stone, the summary before it and where its changes start in the trail.
    placed: Vec<(Summary, usize)>,
    /// The spots that stones have changed, as they were. Copying back beats recomputing.
    trail: Vec<(usize, [View; 2])>,
}

#[derive(Clone, Copy)]
struct View {
    lines: [Neighbours; 4],
    shapes: [Shape; 4],
    worth: Worth,
}

#[derive(Clone, Copy, Default)]
struct Summary {
    totals: [Totals; 2],
    /// For each row, a bit for each column.
    empty: [u32; LINES],
    near_a_stone: [u32; LINES],
}

/// One colour's sums over the empty points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    potential: i32,
    threats: [i16; Threat::COUNT],
}

impl Totals {
    fn add(&mut self, worth: Worth, sign: i16) {
        self.potential += i32::from(sign * worth.potential);
        self.threats[worth.threat as usize] += sign;
    }
}

fn index(point: Point) -> usize {
    (usize::from(point.row) + MARGIN) * STRIDE + usize::from(point.column) + MARGIN
}

impl Position {
    pub(crate) fn new(board: &Board) -> Self {
        let (shapes, worths) = (ShapeTable::for_rule(board.rule()), WorthTable::get());
        let mut spots = vec![None; STRIDE * STRIDE];
        let mut summary = Summary::default();
        for point in board.empty_points() {
            summary.empty[usize::from(point.row)] |= 1 << point.column;
            spots[index(point)] = Some(Colour::ALL.map(|colour| {
                let lines = Direction::ALL.map(|way| board.neighbours(point, colour, way));
                let shapes = lines.map(|line| shapes.shape(line));
                let worth = worths.worth(shapes);
                summary.totals[colour as usize].add(worth, 1);
                View { lines, shapes, worth }
            }));
        }
        board.stones().for_each(|(point, _)| summary.add_stone(point));
        Self { shapes, worths, spots, summary, placed: Vec::new(), trail: Vec::new() }
    }

    pub(crate) fn worth(&self, point: Point, colour: Colour) -> Worth {
        self.spots[index(point)]
            .as_ref()
            .map_or(Worth::NOTHING, |views| views[colour as usize].worth)
    }

    /// How good a move looks without a search: what it makes plus what it stops.
    pub(crate) fn rank(&self, point: Point, colour: Colour) -> i32 {
        self.worth(point, colour).attack() + self.worth(point, colour.other()).defence()
    }

    pub(crate) fn potential(&self, colour: Colour) -> i32 {
        self.summary.totals[colour as usize].potential
    }

    /// The number of empty points where `colour` can make exactly this threat.
    pub(crate) fn count(&self, colour: Colour, threat: Threat) -> i16 {
        self.summary.totals[colour as usize].threats[threat as usize]
    }

    /// Whether `colour` has a point for an open or a double four.
    pub(crate) fn can_make_two_winning_points(&self, colour: Colour) -> bool {
        self.count(colour, Threat::OpenFour) + self.count(colour, Threat::DoubleFour) > 0
    }

    /// An empty point where `colour` can make exactly this threat.
    pub(crate) fn find(&self, colour: Colour, threat: Threat) -> Option<Point> {
        if self.count(colour, threat) == 0 {
            return None;
        }
        self.candidates().find(|&point| self.worth(point, colour).threat == threat)
    }

    /// The empty points within [`CANDIDATE_REACH`] of a stone.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = Point> {
        (0..LINES as u8).flat_map(|row| {
            let mut columns = self.summary.candidates(row);
            std::iter::from_fn(move || {
                let column = (columns != 0).then(|| columns.trailing_zeros())?;
                columns &= columns - 1;
                Some(Point::new(column as u8, row))
            })
        })
    }

    pub(crate) fn is_candidate(&self, point: Point) -> bool {
        self.summary.candidates(point.row) & (1 << point.column) != 0
    }

    /// Puts a stone on an empty point.
    pub(crate) fn place(&mut self, point: Point, colour: Colour) {
        self.placed.push((self.summary, self.trail.len()));
        self.summary.add_stone(point);
        let totals = &mut self.summary.totals;
        if let Some(views) = self.spots[index(point)].take() {
            self.trail.push((index(point), views));
            totals.iter_mut().zip(views).for_each(|(totals, view)| totals.add(view.worth, -1));
        }
        let cells = Colour::ALL.map(|seer| if seer == colour { Cell::Own } else { Cell::Blocked });
        for (line, direction) in Direction::ALL.into_iter().enumerate() {
            let (columns, rows) = direction.step();
            let step = isize::from(rows) * STRIDE as isize + isize::from(columns);
            for offset in Neighbours::OFFSETS {
                let at = index(point).wrapping_add_signed(step * isize::from(offset));
                let Some(views) = &mut self.spots[at] else { continue };
                self.trail.push((at, *views));
                for (seer, view) in views.iter_mut().enumerate() {
                    view.lines[line].fill(-offset, cells[seer]);
                    let shape = self.shapes.shape(view.lines[line]);
                    if shape != view.shapes[line] {
                        totals[seer].add(view.worth, -1);
                        view.shapes[line] = shape;
                        view.worth = self.worths.worth(view.shapes);
                        totals[seer].add(view.worth, 1);
                    }
                }
            }
        }
    }

    /// Takes back the last stone that was placed.
    pub(crate) fn undo(&mut self) {
        let Some((summary, start)) = self.placed.pop() else { return };
        self.summary = summary;
        for (at, views) in self.trail.drain(start..) {
            self.spots[at] = Some(views);
        }
    }
}

impl Summary {
    fn add_stone(&mut self, point: Point) {
        let (row, reach) = (usize::from(point.row), usize::from(CANDIDATE_REACH));
        self.empty[row] &= !(1 << point.column);
        let columns = ((1 << (2 * reach + 1)) - 1) << point.column >> reach;
        for near in &mut self.near_a_stone[row.saturating_sub(reach)..LINES.min(row + reach + 1)] {
            *near |= columns;
        }
    }

    fn candidates(&self, row: u8) -> u32 {
        self.empty[usize::from(row)] & self.near_a_stone[usize::from(row)]
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::WinRule;
    use rand::SeedableRng;
    use rand::seq::SliceRandom;

    use super::*;

    fn assert_matches(position: &Position, board: &Board) {
        for colour in Colour::ALL {
            let mut totals = Totals::default();
            for point in board.empty_points() {
                let worth = position.worth(point, colour);
                assert_eq!(worth.threat, board.threat(point, colour));
                assert_eq!(worth, WorthTable::get().worth(board.shapes(point, colour)));
                totals.add(worth, 1);
            }
            assert_eq!(position.summary.totals[colour as usize], totals);
        }
        let near = |point: &Point| board.stones().any(|(stone, _)| stone.distance(*point) <= 2);
        assert!(position.candidates().eq(board.empty_points().filter(near)));
    }

    #[test]
    fn incremental_state_matches_the_rules_as_stones_come_and_go() {
        let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
        for size in [Size::MIN, Size::DEFAULT, Size::MAX] {
            for rule in WinRule::ALL {
                let mut order: Vec<_> = size.points().collect();
                order.shuffle(&mut rng);
                let mut board = Board::new(size, rule);
                let mut position = Position::new(&board);
                let mut earlier = Vec::new();
                for (stones, &point) in order.iter().enumerate() {
                    earlier.push(board.clone());
                    board.place(point, Colour::after(stones)).unwrap();
                    position.place(point, Colour::after(stones));
                    assert_matches(&position, &board);
                    assert_matches(&Position::new(&board), &board);
                }
                while let Some(board) = earlier.pop() {
                    position.undo();
                    assert_matches(&position, &board);
                }
            }
        }
    }
}
