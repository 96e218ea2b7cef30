//! How deep a search goes.

/// One ply of depth. Depths are in hundredths of a ply, to allow fractional extensions and
/// reductions.
pub(super) const PLY: i32 = 100;
/// The maximum depth of iterative deepening. It ends a search that its budget has not stopped.
pub(super) const MAX_PLIES: i32 = 60;
/// Once a win or a loss is proved, this many more iterations look for a shorter win or a longer
/// defence.
pub(super) const ROUNDS_WHEN_DECIDED: i32 = 3;
