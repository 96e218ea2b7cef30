//! Pictures, as lists of figures that any shell can paint.

use gomoku_rules::Colour;

/// A picture, measured in hundredths of a cell from its top left corner.
///
/// In a frame of another shape, only its locations are stretched. Radii, pens and text keep to the
/// scale of its height, so that a dot stays round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Drawing {
    pub width: i32,
    pub height: i32,
    /// From the bottom up.
    pub figures: Vec<Figure>,
}

/// One shape of a drawing. A shape with both a fill and a pen is filled first, and then outlined.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS), serde(tag = "kind"))]
pub enum Figure {
    /// The board's material, over the whole drawing.
    Wood,
    /// Shaded stones, with their shadows.
    Stones { centres: Vec<Location>, radius: i32, colour: Colour },
    /// An upright line at each of `xs` and a level one at each of `ys`, across the rectangle
    /// between two corners. A shell may move them onto whole pixels, so that all are equally sharp.
    Grid { top_left: Location, bottom_right: Location, xs: Vec<i32>, ys: Vec<i32>, pen: Pen },
    /// A straight line.
    Line { start: Location, end: Location, pen: Pen },
    /// A disc, a ring, or both.
    Circle { centre: Location, radius: i32, fill: Option<Paint>, pen: Option<Pen> },
    /// `rounding` is the radius of its corners.
    Rectangle {
        top_left: Location,
        bottom_right: Location,
        rounding: i32,
        fill: Option<Paint>,
        pen: Option<Pen>,
    },
    /// Its last corner is joined to its first.
    Polygon { corners: Vec<Location>, fill: Option<Paint>, pen: Option<Pen> },
    /// One line in the system's font, which does not follow the user's text size.
    Text { text: String, centre: Location, size: i32, is_bold: bool, paint: Paint },
}

/// A place in a drawing. `y` runs downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Location {
    pub x: i32,
    pub y: i32,
}

/// How a line or an outline is drawn. Its ends and corners are round, and so are its dashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Pen {
    pub paint: Paint,
    pub width: i32,
    /// The length of each dash, and of the gap after it. A solid line has a gap of 0.
    pub dash: i32,
    pub gap: i32,
}

/// A colour by its purpose. Each shell's palette gives its value in each theme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub enum Paint {
    Black,
    White,
    /// The dark brown of what is printed on the board.
    Ink,
    /// Thinner ink, for a board's lines.
    Grid,
    /// Ink that is thinner still, for a sketch's lines.
    FaintGrid,
    /// A translucent paint that darkens the wood.
    Shade,
    /// A translucent paint that lightens the wood.
    Veil,
    /// The red of the last move, a win and a fault.
    Accent,
    /// The accent, made legible on a black stone.
    AccentOnBlack,
    /// The accent, made legible on a white stone.
    AccentOnWhite,
    /// The green of advice.
    Guide,
    Overline,
    BlackThreat,
    WhiteThreat,
    /// The blue of the engine's best move.
    Opinion,
    LesserOpinion,
    PaleOpinion,
    /// The dark red of a move that loses or is forbidden.
    Loss,
    /// Wood with no grain.
    ChartGround,
    /// The part of a chart where Black leads.
    BlackLead,
}

/// The layers of a board, from the bottom up. They are separate so that a shell can animate the stones
/// and need not paint the wood again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct BoardDrawing {
    /// The wood, the grid, the coordinates, and any mark that lies under the stones.
    pub surface: Drawing,
    pub stones: Drawing,
    pub marks: Drawing,
}
