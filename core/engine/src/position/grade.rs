//! Grades: a line's `Shape`, subdivided by the number of ways in which it can grow into a five.

use gomoku_rules::Shape;

/// For each grade, its shape and its minimum number of ways to grow into a five. There are sixteen
/// grades, so a grade fits in four bits.
const GRADES: [(Shape, usize); 16] = [
    (Shape::Dead, 0),
    (Shape::One, 0),
    (Shape::One, 3),
    (Shape::One, 5),
    (Shape::Two, 0),
    (Shape::OpenTwo, 0),
    (Shape::OpenTwo, 3),
    (Shape::OpenTwo, 4),
    (Shape::Three, 0),
    (Shape::Three, 2),
    (Shape::OpenThree, 0),
    (Shape::OpenThree, 3),
    (Shape::Four, 0),
    (Shape::DoubleFour, 0),
    (Shape::OpenFour, 0),
    (Shape::Five, 0),
];

/// An index into [`GRADES`]. A stronger grade is greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grade(pub(crate) u8);

/// The grades on a point's four lines, weakest first, since their order does not matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pattern(pub(crate) [Grade; 4]);

impl Grade {
    /// The grade of a shape. `ways` counts the unblocked runs of five cells through the point that
    /// tie for the most stones.
    pub(super) fn new(shape: Shape, ways: usize) -> Self {
        let index =
            GRADES.iter().rposition(|&(its_shape, fewest)| its_shape == shape && fewest <= ways);
        Self(index.expect("every shape has a grade") as u8)
    }

    pub(crate) const fn shape(self) -> Shape {
        GRADES[self.0 as usize % GRADES.len()].0
    }
}

impl Pattern {
    /// The number of patterns: the ways to choose four of the sixteen grades, with repetition.
    pub(crate) const COUNT: usize = 3_876;

    pub(crate) fn new(grades: [Grade; 4]) -> Self {
        // A sorting network. It has no branches, so it is much faster than `sort`.
        let sorted = |one: Grade, other: Grade| (one.min(other), one.max(other));
        let (a, b) = sorted(grades[0], grades[1]);
        let (c, d) = sorted(grades[2], grades[3]);
        let (a, c) = sorted(a, c);
        let (b, d) = sorted(b, d);
        let (b, c) = sorted(b, c);
        Self([a, b, c, d])
    }

    /// Every pattern, in order of [`number`](Self::number).
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let mut all = Vec::with_capacity(Self::COUNT);
        for d in 0..GRADES.len() as u8 {
            for c in 0..=d {
                for b in 0..=c {
                    for a in 0..=b {
                        all.push(Self([a, b, c, d].map(Grade)));
                    }
                }
            }
        }
        all.into_iter()
    }

    /// The pattern's index in [`all`](Self::all), computed by the combinatorial number system.
    pub(crate) fn number(self) -> usize {
        let [a, b, c, d] = self.0.map(|grade| usize::from(grade.0));
        a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
    }

    pub(crate) fn shapes(self) -> [Shape; 4] {
        self.0.map(Grade::shape)
    }
}

#[test]
fn patterns_are_numbered_in_order_whatever_the_order_of_their_lines() {
    assert!(Pattern::all().map(Pattern::number).eq(0..Pattern::COUNT));
    for bits in 0..=u16::MAX {
        let mut grades = [0, 4, 8, 12].map(|shift| Grade((bits >> shift & 15) as u8));
        let pattern = Pattern::new(grades);
        grades.sort();
        assert_eq!(pattern.0, grades);
    }
}
