use crate::{Choice, Colour, Point, Size, Square};

/// A way to start the game. All but Standard reduce the first player's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opening {
    /// No restriction.
    #[default]
    Standard,
    /// Stone 1 is on the centre, and stone 3 outside the 5×5 points around it.
    Pro,
    /// As Pro, outside 7×7.
    LongPro,
    /// The first player places black, white, black; the second takes a colour.
    Swap,
    /// As Swap, or the second player adds two stones and the first takes a colour.
    Swap2,
}

/// Where an opening lets the next stone go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Restriction {
    On(Point),
    Outside(Square),
}

impl Restriction {
    /// Whether a stone may go here.
    pub fn allows(self, point: Point) -> bool {
        match self {
            Self::On(required) => point == required,
            Self::Outside(barred) => !barred.contains(point),
        }
    }
}

impl Opening {
    /// In the order in which they are offered.
    pub const ALL: &[Self] = &[Self::Standard, Self::Pro, Self::LongPro, Self::Swap, Self::Swap2];

    /// The name in flags and saved games. It never changes.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Swap => "swap",
            Self::Swap2 => "swap2",
        }
    }

    /// The opening with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|opening| opening.name() == name)
    }

    /// How far the barred square reaches from the centre, if there is one.
    pub(crate) const fn barred_reach(self) -> Option<u8> {
        match self {
            Self::Pro => Some(2),
            Self::LongPro => Some(3),
            Self::Standard | Self::Swap | Self::Swap2 => None,
        }
    }

    /// The restriction on the stone that follows `stones` stones.
    pub(crate) fn restriction(self, size: Size, stones: usize) -> Option<Restriction> {
        let reach = self.barred_reach()?;
        let centre = size.centre();
        match stones {
            0 => Some(Restriction::On(centre)),
            2 => Some(Restriction::Outside(Square {
                from: Point::new(centre.column - reach, centre.row - reach),
                to: Point::new(centre.column + reach, centre.row + reach),
            })),
            _ => None,
        }
    }

    /// What the second player may choose after three stones: nothing, unless colours can swap.
    pub(crate) const fn choices(self) -> &'static [Choice] {
        match self {
            Self::Standard | Self::Pro | Self::LongPro => &[],
            Self::Swap => Choice::COLOURS,
            Self::Swap2 => {
                &[Choice::Take(Colour::Black), Choice::Take(Colour::White), Choice::AddTwo]
            }
        }
    }
}
