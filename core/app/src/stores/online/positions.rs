//! Which positions belong to a game, and so must not be analysed while it is being played.

use gomoku_rules::{Board, Colour, Game, Size};

/// The fewest stones that identify a game. Positions with fewer occur in too many games.
const TELLING_STONES: usize = 3;

/// Whether `position` is the game's current position, under any rotation or reflection. An earlier
/// position or a possible continuation also counts, if it shares `TELLING_STONES` stones with the
/// game.
pub(super) fn belongs_to(position: &Board, game: &Game) -> bool {
    let size = position.size();
    let played = game.board().stone_count();
    let shared = played.min(position.stone_count());
    let is_at_present = played > 0 && played == position.stone_count();
    if size != game.board().size() || !(is_at_present || shared >= TELLING_STONES) {
        return false;
    }
    let mut fits = [true; Size::SYMMETRIES];
    for (index, point) in game.stones().take(shared).enumerate() {
        for (fits, image) in fits.iter_mut().zip(size.images(point)) {
            *fits &= position.stone(image) == Some(Colour::after(index));
        }
    }
    fits.contains(&true)
}
