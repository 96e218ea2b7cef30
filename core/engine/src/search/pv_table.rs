//! The principal variation, collected as the search unwinds.

use crate::position::Spot;

/// For each ply of the line that is being searched, the best continuation that has been found so far.
#[derive(Default)]
pub(super) struct PvTable(Vec<Vec<Spot>>);

impl PvTable {
    pub(super) fn at(&mut self, ply: i32) -> &mut Vec<Spot> {
        let ply = ply as usize;
        if self.0.len() <= ply {
            self.0.resize(ply + 1, Vec::new());
        }
        &mut self.0[ply]
    }

    /// Sets the best line at `ply` to `spot`, followed by the best line at the next ply.
    pub(super) fn extend(&mut self, ply: i32, spot: Spot) {
        let mut line = std::mem::take(self.at(ply + 1));
        line.insert(0, spot);
        *self.at(ply) = line;
    }
}
