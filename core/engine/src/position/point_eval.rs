//! Point evaluation: what an empty point is worth to one colour, given the shapes that a stone there would make.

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
        Grade((self.0 >> (4 * direction as u16) & 15) as u8)
    }
}

/// Both colours' shapes on a point, in one word, with Black's lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct BothShapes(u32);

impl BothShapes {
    pub(super) fn of(self, side: usize) -> Shapes {
        Shapes((self.0 >> (16 * side)) as u16)
    }

    pub(super) fn with(self, direction: Direction, [black, white]: [Grade; 2]) -> Self {
        let shift = 4 * direction as u32;
        Self(
            self.0 & !(0xF_000F << shift)
                | (u32::from(black.0) | u32::from(white.0) << 16) << shift,
        )
    }

    /// Whether a four has come or gone on this line. The fours are the grades whose two high bits are set.
    pub(super) fn differ_in_fours(self, other: Self, direction: Direction) -> bool {
        let fours = |Self(bits)| bits & (bits << 1) & (0x8_0008 << (4 * direction as u32));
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

/// One point's share of a colour's [`Totals`]. Both are a pair of words, so that one vector
/// addition updates every sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointEval(Totals);

impl PointEval {
    /// The potentials are the point's share of the colour's prospects: if it is to move, and if not.
    pub(crate) fn new(shapes: [Shape; 4], [to_move, waiting]: [i16; 2]) -> Self {
        let crosses = shapes.iter().filter(|&&shape| shape >= Shape::Three).count() > 1;
        let counters = counter(Threat::of(shapes)) | if crosses { CROSSES } else { 0 };
        Self(Totals([counters, ((i64::from(waiting) << 32) + i64::from(to_move)).cast_unsigned()]))
    }

    pub(crate) fn threat(self) -> Threat {
        THREATS[((self.0.0[0] | CROSSES).trailing_zeros() / COUNTER_BITS) as usize]
    }

    pub(crate) fn is(self, threat: Threat) -> bool {
        self.0.0[0] & !CROSSES == counter(threat)
    }

    /// Whether a stone here makes a three or better on two lines.
    pub(crate) fn crosses(self) -> bool {
        self.0.0[0] & CROSSES != 0
    }

    pub(crate) fn potential(self) -> i32 {
        self.0.potentials()[0]
    }

    pub(crate) fn makes_two_wins(self) -> bool {
        self.0.has_two_wins()
    }

    /// Whether a stone here makes a four or better.
    pub(crate) fn is_four(self) -> bool {
        self.0.has_four()
    }
}

/// In the order of their counters, and then the one that has none.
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
/// The one bit that the counters leave over. In a sum it means nothing.
const CROSSES: u64 = 1 << 63;
/// Bits enough to count every point of the largest board.
const COUNTER_BITS: u32 = 9;

/// The counters of every threat that has a four or a five in it.
const FOURS: u64 = !(field(Threat::OpenThree) | field(Threat::ThreeThree) | CROSSES);

const fn counter(threat: Threat) -> u64 {
    match threat {
        Threat::None => 0,
        _ => 1 << (COUNTER_BITS * (threat as u32 - 1)),
    }
}

const fn field(threat: Threat) -> u64 {
    counter(threat) * ((1 << COUNTER_BITS) - 1)
}

/// One colour's sums over the empty points: a count of each threat, side by side, and the two
/// potentials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Totals([u64; 2]);

impl Totals {
    pub(super) fn add(&mut self, PointEval(eval): &PointEval) {
        self.0 = [0, 1].map(|word| self.0[word].wrapping_add(eval.0[word]));
    }

    pub(super) fn remove(&mut self, PointEval(eval): &PointEval) {
        self.0 = [0, 1].map(|word| self.0[word].wrapping_sub(eval.0[word]));
    }

    /// If the colour is to move, and if not.
    pub(crate) fn potentials(self) -> [i32; 2] {
        // A negative low half has borrowed 1 from the high half.
        [self.0[1] as i32, (self.0[1].wrapping_add(1 << 31) >> 32) as i32]
    }

    /// The number of points where a stone makes exactly this threat.
    pub(crate) const fn count(self, threat: Threat) -> u32 {
        ((self.0[0] & field(threat)) / counter(threat)) as u32
    }

    pub(crate) const fn has(self, threat: Threat) -> bool {
        self.0[0] & field(threat) != 0
    }

    /// Whether there is a point for an open or a double four.
    pub(crate) const fn has_two_wins(self) -> bool {
        self.has(Threat::OpenFour) | self.has(Threat::DoubleFour)
    }

    /// Whether there is a point for any four or better.
    pub(crate) const fn has_four(self) -> bool {
        self.0[0] & FOURS != 0
    }
}
