//! Precomputed sets of the points around each point.

use std::sync::LazyLock;

use gomoku_rules::Size;

use super::spot::{Spot, SpotMap, SpotSet};

/// The candidate moves are the empty points within this distance of a stone.
pub(crate) const CANDIDATE_REACH: u8 = 2;
/// The distance from a stone within which Expert and Master consider moves at the root. A move
/// further than this from every stone can't make a three.
pub(crate) const WIDE_REACH: u8 = 3;

#[derive(Clone, Copy, Default)]
pub(crate) struct Near {
    /// The points within [`CANDIDATE_REACH`].
    pub(crate) square: SpotSet,
    /// The points that can share a five with this one.
    pub(crate) in_line: SpotSet,
}

impl Near {
    pub(super) fn table() -> &'static SpotMap<Self> {
        static TABLE: LazyLock<Box<SpotMap<Near>>> =
            LazyLock::new(|| Box::new(SpotMap::from_fn(Near::new)));
        &TABLE
    }

    fn new(centre: Spot) -> Self {
        let centre = centre.point();
        let mut near = Self::default();
        for point in Size::MAX.points().filter(|point| point.distance(centre) <= 4) {
            let across = point.column.abs_diff(centre.column);
            let up = point.row.abs_diff(centre.row);
            near.square.set(point.into(), point.distance(centre) <= CANDIDATE_REACH);
            near.in_line.set(point.into(), across == 0 || up == 0 || across == up);
        }
        near
    }
}
