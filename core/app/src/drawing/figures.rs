//! The measures and the figures that all drawings share.

use gomoku_rules::Colour;

use crate::api::{Figure, Location, Paint, Pen};

/// The distance between two lines of a board.
pub(super) const CELL: i32 = 100;
pub(super) const STONE_RADIUS: i32 = 47;
pub(super) const GRID_WIDTH: i32 = 3;
/// The margin around a board's grid: room for half a stone, and for the coordinates beyond it. The shells use
/// the same margin to find the crossing under a finger.
pub(super) const MARGIN: i32 = 125;

impl Location {
    pub(super) fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(super) fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

impl Pen {
    pub(super) fn solid(paint: Paint, width: i32) -> Self {
        Self { paint, width, dash: 0, gap: 0 }
    }

    pub(super) fn dashed(self, dash: i32, gap: i32) -> Self {
        Self { dash, gap, ..self }
    }
}

pub(super) fn disc(centre: Location, radius: i32, paint: Paint) -> Figure {
    Figure::Circle { centre, radius, fill: Some(paint), pen: None }
}

pub(super) fn ring(centre: Location, radius: i32, pen: Pen) -> Figure {
    Figure::Circle { centre, radius, fill: None, pen: Some(pen) }
}

pub(super) fn ringed_disc(centre: Location, radius: i32, paint: Paint, pen: Pen) -> Figure {
    Figure::Circle { centre, radius, fill: Some(paint), pen: Some(pen) }
}

/// One figure for each colour, which keeps a page of sketches small.
pub(super) fn stones(stones: &[(Location, Colour)]) -> [Figure; 2] {
    Colour::ALL.map(|colour| {
        let own = stones.iter().filter(|&&(_, stone)| stone == colour);
        let centres = own.map(|&(centre, _)| centre).collect();
        Figure::Stones { centres, radius: STONE_RADIUS, colour }
    })
}
