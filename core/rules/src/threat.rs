use crate::Shape;

/// The strongest thing that one stone makes on its four lines together, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    None,
    OpenThree,
    Four,
    /// Open threes on two lines.
    ThreeThree,
    /// A four on one line and an open three on another.
    FourThree,
    /// Two winning points, on two lines or on one.
    DoubleFour,
    OpenFour,
    Five,
}

impl Threat {
    /// What the four lines through a stone add up to.
    pub fn of(shapes: [Shape; 4]) -> Self {
        let count = |wanted: Shape| shapes.iter().filter(|&&shape| shape == wanted).count();
        match (count(Shape::Four), count(Shape::OpenThree)) {
            _ if count(Shape::Five) > 0 => Self::Five,
            _ if count(Shape::OpenFour) > 0 => Self::OpenFour,
            _ if count(Shape::DoubleFour) > 0 => Self::DoubleFour,
            (2.., _) => Self::DoubleFour,
            (1, 1..) => Self::FourThree,
            (1, 0) => Self::Four,
            (0, 2..) => Self::ThreeThree,
            (0, 1) => Self::OpenThree,
            (0, 0) => Self::None,
        }
    }
}
