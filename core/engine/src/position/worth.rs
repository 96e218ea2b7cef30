//! What an empty point is worth to one colour, given the shapes that a stone there would make.

use gomoku_rules::{Direction, Shape, Threat};

/// The shapes on a point's four lines, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shapes(u16);

impl Shapes {
    pub(crate) fn on(self, direction: Direction) -> Shape {
        Shape::ALL[usize::from(self.0 >> (4 * direction as u16) & 15)]
    }

    pub(super) fn with(self, direction: Direction, shape: Shape) -> Self {
        let shift = 4 * direction as u16;
        Self(self.0 & !(15 << shift) | (shape as u16) << shift)
    }
}

/// A value for every combination of four shapes.
pub(crate) struct ByShapes<T>(Box<[T; 1 << 16]>);

impl<T: Copy> ByShapes<T> {
    pub(crate) fn new(value: impl Fn([Shape; 4]) -> T) -> Self {
        let Ok(table) = vec![value([Shape::Dead; 4]); 1 << 16].try_into() else {
            unreachable!("the lengths are equal")
        };
        let mut table = Self(table);
        let count = Shape::ALL.len();
        for number in 0..count.pow(4) {
            let shapes = [0, 1, 2, 3].map(|digit| Shape::ALL[number / count.pow(digit) % count]);
            let index = shapes.iter().rev().fold(0, |index, &shape| index << 4 | shape as usize);
            table.0[index] = value(shapes);
        }
        table
    }

    pub(crate) fn get(&self, shapes: Shapes) -> &T {
        &self.0[usize::from(shapes.0)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Worth {
    pub(crate) threat: Threat,
    /// Whether a stone here makes a three or better on two lines.
    pub(crate) crosses: bool,
    /// The point's share of the colour's prospects. Summed over the board, it is the evaluation.
    pub(crate) potential: i32,
    counter: u64,
}

impl Worth {
    pub(crate) fn new(shapes: [Shape; 4], potential: i32) -> Self {
        let threat = Threat::of(shapes);
        let crosses = shapes.iter().filter(|&&shape| shape >= Shape::Three).count() > 1;
        Self { threat, crosses, potential, counter: counter(threat) }
    }

    pub(crate) fn makes_two_wins(self) -> bool {
        matches!(self.threat, Threat::DoubleFour | Threat::OpenFour)
    }

    /// Whether a stone here makes a four or better.
    pub(crate) fn is_four(self) -> bool {
        self.counter & FOURS != 0
    }
}

/// Adds up a pair of weights for each of a point's lines: what the lines are worth alone, and the
/// products of their factors two by two. Games are won where lines cross.
pub(crate) fn alone_and_crossed(lines: [(i32, i32); 4]) -> (i32, i32) {
    let (mut alone, mut crossed, mut earlier_factors) = (0, 0, 0);
    for (worth, factor) in lines {
        alone += worth;
        crossed += factor * earlier_factors;
        earlier_factors += factor;
    }
    (alone, crossed)
}

/// Bits enough to count every point of the largest board.
const COUNTER_BITS: u32 = 9;

/// The counters of every threat that has a four or a five in it.
const FOURS: u64 = !(field(Threat::OpenThree) | field(Threat::ThreeThree));

const fn counter(threat: Threat) -> u64 {
    match threat {
        Threat::None => 0,
        _ => 1 << (COUNTER_BITS * (threat as u32 - 1)),
    }
}

const fn field(threat: Threat) -> u64 {
    counter(threat) * ((1 << COUNTER_BITS) - 1)
}

/// One colour's sums over the empty points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) potential: i32,
    /// A count of each threat, side by side, so that one addition updates them all.
    counters: u64,
}

impl Totals {
    pub(super) fn add(&mut self, worth: &Worth) {
        self.potential += worth.potential;
        self.counters += worth.counter;
    }

    pub(super) fn remove(&mut self, worth: &Worth) {
        self.potential -= worth.potential;
        self.counters -= worth.counter;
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
