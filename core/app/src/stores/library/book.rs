//! The player's own opening book: the games that reached a position, under any symmetry.

use std::cmp::Reverse;
use std::sync::Arc;

use gomoku_rules::{Colour, Game, Point, Size};

use super::facts::{Facts, GameResult};
use crate::database::Collection;

#[derive(Clone, Debug, Default)]
pub(crate) struct Book {
    /// The record numbers of the games that reached the position, newest first.
    pub(crate) games: Arc<[u32]>,
    /// The moves that were played from the position, the most frequent first.
    pub(crate) moves: Vec<BookMove>,
    /// The position and the library revision that the book was built for. This is `None` until the
    /// library's index has been read.
    pub(super) question: Option<(Game, u64)>,
}

#[derive(Clone, Debug)]
pub(crate) struct BookMove {
    pub(crate) point: Point,
    pub(crate) games: usize,
    finished: usize,
    /// The mover's score in half-points: two for each win, and one for each draw.
    halves: usize,
}

impl BookMove {
    /// The mover's score as a percentage, or `None` if no game with this move was finished.
    pub(crate) fn score(&self) -> Option<u8> {
        (100 * self.halves + self.finished).checked_div(2 * self.finished).map(|score| score as u8)
    }
}

impl Book {
    pub(super) fn of(position: &Game, games: &Collection) -> Self {
        let symmetries = Symmetries::of(position);
        let mut moves = Vec::new();
        let reached = games.rows().filter(|row| {
            let Some(facts) = Facts::of(row) else { return false };
            let fitting = symmetries.fitting(&facts);
            if let Some(point) = symmetries.next_stone(&facts, fitting) {
                count(&mut moves, point, facts.result, position.to_move());
            }
            fitting != 0
        });
        let numbers = Collection::newest_first(reached);
        moves.sort_by_key(|next| (Reverse(next.games), next.point));
        Self { games: numbers, moves, question: Some((position.clone(), games.revision())) }
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.question.is_some()
    }

    /// The size of the position's board, or 0 if the book has not been built yet.
    pub(crate) fn lines(&self) -> u8 {
        self.question.as_ref().map_or(0, |(position, _)| position.board().size().lines())
    }
}

fn count(moves: &mut Vec<BookMove>, point: Point, result: GameResult, mover: Colour) {
    let index = moves.iter().position(|next| next.point == point).unwrap_or_else(|| {
        moves.push(BookMove { point, games: 0, finished: 0, halves: 0 });
        moves.len() - 1
    });
    let next = &mut moves[index];
    next.games += 1;
    if result != GameResult::Unfinished {
        next.finished += 1;
        next.halves += result.winning_colour().map_or(1, |winner| 2 * usize::from(winner == mover));
    }
}

/// A position, ready to be compared with many games under all eight symmetries at once.
struct Symmetries {
    size: Size,
    stones: usize,
    is_in_turn: bool,
    /// Indexed by colour, row and column. Bit `n` is set if symmetry `n` maps that point to a stone
    /// of that colour in the position.
    fits: [[[u8; 32]; 32]; 2],
}

impl Symmetries {
    fn of(position: &Game) -> Self {
        let board = position.board();
        let size = board.size();
        let mut fits = [[[0; 32]; 32]; 2];
        for point in size.points() {
            for (symmetry, image) in size.images(point).into_iter().enumerate() {
                if let Some(colour) = board.stone(image) {
                    let row = &mut fits[colour as usize][usize::from(point.row)];
                    row[usize::from(point.column)] |= 1 << symmetry;
                }
            }
        }
        let stones = board.stone_count();
        Self { size, stones, is_in_turn: position.to_move() == Colour::after(stones), fits }
    }

    /// Returns a mask with a bit for each symmetry that maps the game's first stones to the
    /// position.
    fn fitting(&self, game: &Facts) -> u8 {
        if !self.is_in_turn || !game.has_size(self.size) || game.is_set_up {
            return 0;
        }
        let mut fitting = u8::MAX;
        for index in 0..self.stones {
            let Some(Point { column, row }) = game.stone(index) else {
                return 0;
            };
            fitting &=
                self.fits[Colour::after(index) as usize][usize::from(row)][usize::from(column)];
            if fitting == 0 {
                break;
            }
        }
        fitting
    }

    /// The stone that the game played next, rotated or reflected to match the position. If several
    /// symmetries fit, the greatest point is chosen, so that equivalent moves are counted together.
    fn next_stone(&self, game: &Facts, fitting: u8) -> Option<Point> {
        if fitting == 0 {
            return None;
        }
        let next = game.stone(self.stones)?;
        let images = self.size.images(next).into_iter().enumerate();
        images.filter(|(symmetry, _)| fitting >> symmetry & 1 == 1).map(|(_, image)| image).max()
    }
}
