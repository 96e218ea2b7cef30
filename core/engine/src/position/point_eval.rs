//! What an empty point is worth to one colour, given the shapes that a stone there would make.

use gomoku_rules::{Direction, Shape, Threat};

use super::grade::{Grade, Pattern};

/// The grades of the shapes on a point's four lines, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shapes(u16);

impl Shapes {
    pub(crate) fn on(self, direction: Direction) -> Shape {
        self.grade(direction).shape()
    }

    pub(crate) fn pattern(self) -> Pattern {
        Pattern::new(Direction::ALL.map(|direction| self.grade(direction)))
    }

    fn grade(self, direction: Direction) -> Grade {
        let shift = 4 * direction as u16;
        Grade(((self.0 >> shift) & 0xF) as u8)
    }
}

/// Both colours' [`Shapes`] for one point: Black's in the low 16 bits, and White's in the high 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BothShapes(u32);

impl BothShapes {
    pub(super) fn of(self, side: usize) -> Shapes {
        Shapes((self.0 >> (16 * side)) as u16)
    }

    /// Returns a copy with both colours' grades in one direction replaced.
    pub(super) fn with(self, direction: Direction, [black, white]: [Grade; 2]) -> Self {
        let shift = 4 * direction as u32;
        let other_lines = self.0 & !(0x000F_000F << shift);
        let grades = u32::from(black.0) | u32::from(white.0) << 16;
        Self(other_lines | grades << shift)
    }

    /// Whether either colour has a four or a five in this direction in only one of `self` and
    /// `other`.
    pub(super) fn differ_in_fours(self, other: Self, direction: Direction) -> bool {
        // The fours and the five are grades 12 to 15, which are those with both high bits set.
        let top_bits = 0x0008_0008 << (4 * direction as u32);
        let fours = |Self(bits)| bits & (bits << 1) & top_bits;
        fours(self) != fours(other)
    }
}

/// A value for every combination of four grades.
pub(crate) struct ByShapes<T>(Box<[T; 1 << 16]>);

impl<T: Copy> ByShapes<T> {
    pub(crate) fn new(value: impl Fn(Pattern) -> T) -> Self {
        let values: Vec<T> = Pattern::all().map(value).collect();
        let spread: Vec<T> =
            (0..=u16::MAX).map(|bits| values[Shapes(bits).pattern().number()]).collect();
        let Ok(table) = spread.try_into() else { unreachable!("the lengths are equal") };
        Self(table)
    }

    pub(crate) fn get(&self, shapes: Shapes) -> &T {
        &self.0[usize::from(shapes.0)]
    }
}

/// The value to one colour of an empty point, or of all the empty points together.
#[derive(Clone, Copy)]
pub(crate) struct Potentials {
    /// The value when that colour is to move.
    pub(crate) to_move: i32,
    /// The value when the other colour is to move.
    pub(crate) waiting: i32,
}

/// One point's share of a colour's [`Totals`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointEval(Totals);

impl PointEval {
    pub(crate) fn new(shapes: [Shape; 4], Potentials { to_move, waiting }: Potentials) -> Self {
        let mut counters = counter(Threat::of(shapes));
        if shapes.iter().filter(|&&shape| shape >= Shape::Three).count() > 1 {
            counters |= CROSSES;
        }
        let potentials = (i64::from(waiting) << 32) + i64::from(to_move);
        Self(Totals { counters, potentials: potentials.cast_unsigned() })
    }

    pub(crate) fn threat(self) -> Threat {
        // At most one counter is nonzero. If none is, the `CROSSES` bit selects `Threat::None`.
        let first_bit = (self.0.counters | CROSSES).trailing_zeros();
        THREATS[(first_bit / COUNTER_BITS) as usize]
    }

    pub(crate) fn is(self, threat: Threat) -> bool {
        self.0.counters & !CROSSES == counter(threat)
    }

    /// Whether a stone here makes a three or better on two lines.
    pub(crate) fn crosses(self) -> bool {
        self.0.counters & CROSSES != 0
    }

    pub(crate) fn potential(self) -> i32 {
        self.0.potentials().to_move
    }

    /// Whether a stone here makes an open or a double four.
    pub(crate) fn makes_two_wins(self) -> bool {
        self.0.has_two_wins()
    }

    /// Whether a stone here makes a four or better.
    pub(crate) fn is_four(self) -> bool {
        self.0.has_four()
    }
}

/// The threats in the order of their counters in [`Totals`], then `Threat::None`, which has none.
const THREATS: [Threat; 8] = [
    Threat::OpenThree,
    Threat::Four,
    Threat::ThreeThree,
    Threat::FourThree,
    Threat::DoubleFour,
    Threat::OpenFour,
    Threat::Five,
    Threat::None,
];
/// The bit for [`PointEval::crosses`]. It is above the counters, and means nothing in a sum.
const CROSSES: u64 = 1 << 63;
/// The width of each threat's counter, which is enough to count every point of the largest board.
const COUNTER_BITS: u32 = 9;

/// A mask of the counters of all the threats that include a four or a five.
const FOURS: u64 = !(field(Threat::OpenThree) | field(Threat::ThreeThree) | CROSSES);

/// The value that adds 1 to a threat's counter in [`Totals`].
const fn counter(threat: Threat) -> u64 {
    match threat {
        Threat::None => 0,
        _ => 1 << (COUNTER_BITS * (threat as u32 - 1)),
    }
}

/// A mask of the bits of a threat's counter.
const fn field(threat: Threat) -> u64 {
    counter(threat) * ((1 << COUNTER_BITS) - 1)
}

/// One colour's threat counts and potentials, summed over the empty points. They are packed into
/// two aligned words, so that one vector addition updates them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(16))]
pub(crate) struct Totals {
    /// For each threat, how many points make it, in [`COUNTER_BITS`] bits.
    counters: u64,
    /// [`Potentials::to_move`] in the low 32 bits, and [`Potentials::waiting`] in the high 32.
    potentials: u64,
}

impl Totals {
    pub(super) fn add(&mut self, PointEval(point): &PointEval) {
        self.counters = self.counters.wrapping_add(point.counters);
        self.potentials = self.potentials.wrapping_add(point.potentials);
    }

    pub(super) fn remove(&mut self, PointEval(point): &PointEval) {
        self.counters = self.counters.wrapping_sub(point.counters);
        self.potentials = self.potentials.wrapping_sub(point.potentials);
    }

    pub(crate) fn potentials(self) -> Potentials {
        Potentials {
            to_move: self.potentials as i32,
            // A negative low half has borrowed 1 from the high half, and the addition gives it back.
            waiting: (self.potentials.wrapping_add(1 << 31) >> 32) as i32,
        }
    }

    /// The number of points where a stone makes exactly this threat.
    pub(crate) const fn count(self, threat: Threat) -> u32 {
        ((self.counters & field(threat)) / counter(threat)) as u32
    }

    pub(crate) const fn has(self, threat: Threat) -> bool {
        self.counters & field(threat) != 0
    }

    /// Whether there is a point for an open or a double four.
    pub(crate) const fn has_two_wins(self) -> bool {
        self.has(Threat::OpenFour) | self.has(Threat::DoubleFour)
    }

    /// Whether there is a point for any four or better.
    pub(crate) const fn has_four(self) -> bool {
        self.counters & FOURS != 0
    }
}
