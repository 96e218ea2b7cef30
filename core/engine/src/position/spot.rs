//! Points as small numbers, and sets of them as bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use gomoku_rules::{Direction, Point, Size};

const STRIDE: u16 = Size::MAX.lines() as u16;
const WORDS: usize = Size::MAX.area().div_ceil(64);

/// A point, numbered row by row as on the largest board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u16);

impl Spot {
    /// A power of two above every index, so that masking an index replaces a bounds check.
    pub(crate) const LIMIT: usize = Size::MAX.area().next_power_of_two();

    pub(crate) const fn from_index(index: usize) -> Self {
        Self((index % Self::LIMIT) as u16)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::LIMIT
    }

    pub(crate) const fn point(self) -> Point {
        Point::new((self.0 % STRIDE) as u8, (self.0 / STRIDE) as u8)
    }

    /// The spot `steps` away in a direction. The caller must ensure that the result is on the
    /// board.
    pub(crate) const fn walk(self, direction: Direction, steps: i16) -> Self {
        let (columns, rows) = direction.step();
        let one_step = rows as i16 * STRIDE as i16 + columns as i16;
        Self(self.0.wrapping_add_signed(steps * one_step))
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self(u16::from(point.row) * STRIDE + u16::from(point.column))
    }
}

/// A value for every spot.
#[derive(Clone)]
pub(crate) struct SpotMap<T>(pub(super) [T; Spot::LIMIT]);

impl<T> SpotMap<T> {
    pub(crate) fn from_fn(mut value: impl FnMut(Spot) -> T) -> Self {
        Self(std::array::from_fn(|index| value(Spot::from_index(index))))
    }
}

impl<T: Default> Default for SpotMap<T> {
    fn default() -> Self {
        Self::from_fn(|_| T::default())
    }
}

impl<T> Index<Spot> for SpotMap<T> {
    type Output = T;

    fn index(&self, spot: Spot) -> &T {
        &self.0[spot.index()]
    }
}

impl<T> IndexMut<Spot> for SpotMap<T> {
    fn index_mut(&mut self, spot: Spot) -> &mut T {
        &mut self.0[spot.index()]
    }
}

/// A set of spots. It iterates row by row from a1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SpotSet([u64; WORDS]);

impl SpotSet {
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        let word = self.0[spot.index() / 64];
        let bit = spot.index() % 64;
        (word >> bit) & 1 == 1
    }

    pub(crate) fn insert(&mut self, spot: Spot) {
        self.set(spot, true);
    }

    pub(crate) fn remove(&mut self, spot: Spot) {
        self.set(spot, false);
    }

    pub(super) fn set(&mut self, spot: Spot, is_in: bool) {
        let word = &mut self.0[spot.index() / 64];
        let bit = spot.index() % 64;
        *word = (*word & !(1 << bit)) | (u64::from(is_in) << bit);
    }

    pub(crate) fn len(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }
}

impl BitOr for SpotSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitOrAssign for SpotSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for SpotSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for SpotSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl Extend<Spot> for SpotSet {
    fn extend<I: IntoIterator<Item = Spot>>(&mut self, spots: I) {
        for spot in spots {
            self.insert(spot);
        }
    }
}

impl FromIterator<Spot> for SpotSet {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Self {
        let mut set = Self::default();
        set.extend(spots);
        set
    }
}

impl IntoIterator for SpotSet {
    type Item = Spot;
    type IntoIter = Spots;

    fn into_iter(self) -> Spots {
        let mut used = 0;
        for word in 0..WORDS {
            used |= u8::from(self.0[word] != 0) << word;
        }
        Spots { set: self, used }
    }
}

pub(crate) struct Spots {
    set: SpotSet,
    /// One bit for each word of `set` that still has spots, to find the next one without a branch.
    used: u8,
}

impl Iterator for Spots {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        let index = self.used.trailing_zeros() as usize;
        let word = self.set.0.get_mut(index)?;
        let spot = Spot::from_index(index * 64 + word.trailing_zeros() as usize);
        // `x & (x - 1)` clears the lowest set bit of `x`. The lowest set bit of `used` is cleared
        // only when the word has become zero.
        *word &= *word - 1;
        self.used &= self.used - u8::from(*word == 0);
        Some(spot)
    }
}
