//! Sharing out the computer's time among its moves.

use crate::game::Series;
use crate::runtime::Search;

/// A typical move gets the computer's remaining time divided by this, plus most of the increment.
const MOVES_TO_GO: u64 = 25;
/// No move gets more than the computer's remaining time divided by this.
pub(super) const LARGEST_SHARE: u64 = 4;

/// In a timed game, sets the time limits of the computer's search from the time left on its clock.
pub(super) fn fit_to_clock(search: &mut Search, series: &Series) {
    let (Some(clock), Some(player)) = (series.clock, series.game.to_act()) else { return };
    let left_ms = clock.left_ms(player);
    let usual_ms = left_ms / MOVES_TO_GO + clock.control().increment_ms() * 3 / 4;
    let most_ms = u32::try_from(left_ms / LARGEST_SHARE).unwrap_or(u32::MAX);
    search.usual_ms = u32::try_from(usual_ms).ok();
    search.limit_ms = Some(search.limit_ms.map_or(most_ms, |limit_ms| limit_ms.min(most_ms)));
}
