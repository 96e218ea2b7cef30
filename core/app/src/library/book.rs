//! The player's own opening book: the games that reached a position, under any symmetry.

use std::cmp::Reverse;

use gomoku_rules::{Colour, Game, Point};

use super::catalogue::{Catalogue, GameId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Book {
    /// The newest first.
    pub(crate) games: Vec<GameId>,
    /// The most played first.
    pub(crate) moves: Vec<BookMove>,
    /// In percent, while the library is being read.
    pub(crate) progress: Option<u8>,
    /// The position, and the catalogue's revision.
    pub(super) question: Option<(Game, u64)>,
}

#[derive(Clone, Debug)]
pub(crate) struct BookMove {
    pub(crate) point: Point,
    pub(crate) games: usize,
    finished: usize,
    /// Two for each of the mover's wins, and one for a draw.
    halves: usize,
}

impl BookMove {
    /// The mover's share of the points in percent, if any of its games was finished.
    pub(crate) fn score(&self) -> Option<u8> {
        (100 * self.halves + self.finished).checked_div(2 * self.finished).map(|score| score as u8)
    }
}

impl Book {
    pub(super) fn of(position: &Game, catalogue: &Catalogue) -> Self {
        let mut book =
            Self { question: Some((position.clone(), catalogue.revision)), ..Self::default() };
        for (id, kept) in catalogue.games() {
            let Some(next) = reaches(&kept.game, position) else { continue };
            book.games.push(id);
            next.into_iter().for_each(|point| book.count(point, &kept.game, position.to_move()));
        }
        book.moves.sort_by_key(|it| (Reverse(it.games), it.point));
        book
    }

    /// The board's size, which a game must share.
    pub(crate) fn lines(&self) -> u8 {
        self.question.as_ref().map_or(0, |(position, _)| position.board().size().lines())
    }

    fn count(&mut self, point: Point, game: &Game, mover: Colour) {
        let index = self.moves.iter().position(|it| it.point == point).unwrap_or_else(|| {
            self.moves.push(BookMove { point, games: 0, finished: 0, halves: 0 });
            self.moves.len() - 1
        });
        let next = &mut self.moves[index];
        next.games += 1;
        if game.outcome().is_some() {
            next.finished += 1;
            next.halves +=
                game.winning_colour().map_or(1, |winner| 2 * usize::from(winner == mover));
        }
    }
}

/// If a game reached the position, its next stone as the position lies. Where several symmetries
/// fit, the moves that they make alike count as one.
#[expect(clippy::option_option, reason = "a game may end on the position")]
fn reaches(game: &Game, position: &Game) -> Option<Option<Point>> {
    let (board, size) = (position.board(), position.board().size());
    let is_comparable = game.board().size() == size && game.start().is_none();
    let (mut stones, mut fits) = (
        game.stones(),
        [is_comparable && position.to_move() == Colour::after(board.stone_count()); 8],
    );
    for index in 0..board.stone_count() {
        let images = size.images(stones.next().filter(|_| fits.contains(&true))?);
        for (fits, image) in fits.iter_mut().zip(images) {
            *fits &= board.stone(image) == Some(Colour::after(index));
        }
    }
    let images =
        stones.next().map(|next| size.images(next).into_iter().zip(fits).filter(|it| it.1));
    fits.contains(&true).then(|| images.and_then(|images| images.map(|it| it.0).max()))
}
