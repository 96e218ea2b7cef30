//! How deep a search goes.

/// A depth is in hundredths of a ply, so that a move can be extended or reduced by part of one.
pub(super) const PLY: i32 = 100;
/// No round goes deeper. It ends a search that has nothing left to learn.
pub(super) const MAX_PLIES: i32 = 60;
/// Once the game is decided, this many more rounds look for a shorter win or a longer defence.
pub(super) const ROUNDS_WHEN_DECIDED: i32 = 3;
