//! Most lines are rare, so a line's weights are fitted as a sum of parts that it shares with like ones.

use gomoku_engine::training::network;
use gomoku_rules::Cell;

const MIDDLE: usize = 5;

/// Eleven cells, with a new stone in the middle.
#[derive(Clone, Copy)]
struct Cells([Cell; 11]);

/// For each row of the network, which factors it has that an empty line lacks, and the reverse as −1.
/// The last is a constant.
pub(super) fn of_rows() -> Vec<Vec<f32>> {
    let line = |cells: [Cell; 10]| {
        Cells(std::array::from_fn(|at| match at {
            ..MIDDLE => cells[at],
            MIDDLE => Cell::Own,
            _ => cells[at - 1],
        }))
    };
    let empty = line([Cell::Empty; 10]).factors();
    let row = |cells| {
        let pairs = line(cells).factors().into_iter().zip(&empty);
        pairs.map(|(has, &usual)| has - usual).chain([1.0]).collect()
    };
    network::cells().into_iter().map(row).collect()
}

impl Cells {
    fn factors(self) -> Vec<f32> {
        let fives = self.fives();
        let ways = |gaps| fives.iter().filter(|it| it.len() == gaps).count();
        let fewest_gaps = fives.iter().map(Vec::len).min();
        let mut factors = Vec::new();
        for gaps in 0..5 {
            let is_best = fewest_gaps == Some(gaps);
            for count in 0..5 {
                factors.extend([ways(gaps) > count, is_best && ways(gaps) > count].map(f32::from));
            }
            for distance in 1..=MIDDLE {
                let ends = [
                    (MIDDLE - distance, MIDDLE - distance + 1),
                    (MIDDLE + distance, MIDDLE + distance - 1),
                ];
                let is_wall = |(at, inner): (usize, usize)| {
                    self.0[at] == Cell::Blocked
                        && self.0[inner] != Cell::Blocked
                        && distance < MIDDLE
                };
                let stones = ends.iter().filter(|it| self.0[it.0] == Cell::Own).count();
                let walls = ends.into_iter().filter(|&it| is_wall(it)).count();
                factors.extend([stones, walls].map(|count| count as f32 * f32::from(is_best)));
            }
        }
        let (wins, open_fours) = (self.winning_points(), self.open_fours());
        let open_threes = self.next().filter(|next| next.open_fours() > 0).count();
        factors.extend((0..2).flat_map(|count| [wins > count, open_fours > count].map(f32::from)));
        factors
            .extend((0..4).map(|count| f32::from(fewest_gaps == Some(3) && open_threes > count)));
        factors
    }

    /// For each place where an exact five through the middle still fits, its empty cells.
    fn fives(self) -> Vec<Vec<usize>> {
        let fits = |&start: &usize| {
            !self.0[start..start + 5].contains(&Cell::Blocked)
                && ![self.0[start - 1], self.0[start + 5]].contains(&Cell::Own)
        };
        let gaps = |start| (start..start + 5).filter(|&at| self.0[at] == Cell::Empty).collect();
        (1..=MIDDLE).filter(fits).map(gaps).collect()
    }

    fn winning_points(self) -> usize {
        let mut points = self.fives();
        points.retain(|gaps| gaps.len() == 1);
        points.dedup();
        points.len()
    }

    /// How many stones would turn a three into an open four.
    fn open_fours(self) -> usize {
        self.next().filter(|next| self.winning_points() == 0 && next.winning_points() > 1).count()
    }

    /// The lines with one more stone.
    fn next(self) -> impl Iterator<Item = Self> {
        (1..10).filter(move |&at| self.0[at] == Cell::Empty).map(move |at| {
            let mut next = self;
            next.0[at] = Cell::Own;
            next
        })
    }
}
