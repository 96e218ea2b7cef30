/// A point as one colour sees it. The edge blocks a row just as the opponent does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty = 0,
    Own = 1,
    Blocked = 2,
}

/// The five cells on each side of a point along one line, as a number in base three.
///
/// A five through the point reaches four cells from it; the fifth tells a five from a six.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours(u16);

impl Neighbours {
    /// No stone on either side.
    pub const EMPTY: Self = Self(0);
    /// The steps from a point to each neighbour on its line.
    pub const OFFSETS: [i8; 10] = [-5, -4, -3, -2, -1, 1, 2, 3, 4, 5];
    pub(crate) const COUNT: usize = 3_usize.pow(10);

    /// Every combination, in an order that puts each before those with a stone fewer.
    pub(crate) fn fullest_first() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).rev().map(Self)
    }

    #[inline]
    const fn digit(offset: i8) -> u16 {
        [1, 3, 9, 27, 81, 0, 243, 729, 2187, 6561, 19683][(offset + 5) as usize]
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cells at each of the [`OFFSETS`](Self::OFFSETS).
    pub(crate) fn cells(self) -> [Cell; 10] {
        let mut rest = self.index();
        std::array::from_fn(|_| {
            let cell = [Cell::Empty, Cell::Own, Cell::Blocked][rest % 3];
            rest /= 3;
            cell
        })
    }

    /// Puts `cell` at one of the [`OFFSETS`](Self::OFFSETS), which must be empty.
    #[inline]
    pub const fn fill(&mut self, offset: i8, cell: Cell) {
        self.0 += Self::digit(offset) * cell as u16;
    }
}
