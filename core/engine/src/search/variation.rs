//! The principal variation, collected as the search unwinds.

use crate::position::Spot;

/// The best line so far from each ply of the current one.
#[derive(Default)]
pub(super) struct Variations(Vec<Vec<Spot>>);

impl Variations {
    pub(super) fn at(&mut self, ply: i32) -> &mut Vec<Spot> {
        let ply = ply as usize;
        if self.0.len() <= ply {
            self.0.resize(ply + 1, Vec::new());
        }
        &mut self.0[ply]
    }

    /// Makes a move, with the line that has just been found after it, the best from its ply.
    pub(super) fn extend(&mut self, ply: i32, spot: Spot) {
        let mut line = std::mem::take(self.at(ply + 1));
        line.insert(0, spot);
        *self.at(ply) = line;
    }
}
