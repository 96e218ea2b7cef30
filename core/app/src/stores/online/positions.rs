//! Which positions belong to a game, and so must not be analysed while it is being played.

use gomoku_rules::{Board, Colour, Game, Size};

/// With fewer stones, a position is shared by a large part of all games.
const TELLING_STONES: usize = 3;

/// Whether the game stands in this position, however the board is turned. With enough stones, a
/// position that it has had, or could go on to, counts too.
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
